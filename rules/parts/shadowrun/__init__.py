"""What the editions of Shadowrun share, and the house rule with them.

All four have the combatant, wounds, Edge, modes, spirits, surprise and the attack from here. Where wounds reorder a
round, the order is a `LiveOrder`. `fourth` has what the two versions of the fourth edition share, and `later` what
the fifth and the sixth do.
"""
