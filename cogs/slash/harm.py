"""Damage, healing and effects."""

from discord import app_commands

from cogs.answering.flow import submit
from cogs.answering.options import EffectLabel, Kind, Name
from cogs.answering.reply import Interaction
from rules.commands import AddEffect, Damage, Heal, RemoveEffect

effect = app_commands.Group(
    name="effect", description="Conditions, spells and anything else that lasts", guild_only=True
)


@app_commands.command()
@app_commands.guild_only()
async def damage(interaction: Interaction, name: Name, amount: int, kind: Kind = "") -> None:
    """Hurt your own combatant, or any as the GM

    Args:
        name: Who is hurt: a name, a group or a list
        amount: How much
        kind: The kind of damage, in a system that has several
    """
    await submit(interaction, Damage(name, amount, kind))


@app_commands.command()
@app_commands.guild_only()
async def heal(interaction: Interaction, name: Name, amount: int, kind: Kind = "") -> None:
    """Heal your own combatant, or any as the GM

    Args:
        name: Who is healed: a name, a group or a list
        amount: How much
        kind: The kind of damage, in a system that has several
    """
    await submit(interaction, Heal(name, amount, kind))


@effect.command()
async def add(
    interaction: Interaction,
    name: Name,
    label: str,
    rounds: int | None = None,
    turns: int | None = None,
    hidden: bool = False,
) -> None:
    """Give a combatant an effect. It lasts until removed, unless you give rounds or turns

    Args:
        name: Who gets it: a name, a group or a list
        label: Such as: Prone
        rounds: It ends after so many rounds, counting this one
        turns: It ends when its bearer has finished so many more turns
        hidden: Only you and the GM see a hidden effect
    """
    await submit(interaction, AddEffect(name, label, rounds, turns, hidden))


@effect.command()
async def remove(interaction: Interaction, name: Name, label: EffectLabel) -> None:
    """End an effect

    Args:
        name: Who has it: a name, a group or a list
        label: Which effect
    """
    await submit(interaction, RemoveEffect(name, label))
