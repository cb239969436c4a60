"""What one viewer may see and do. Everything that is shown is built here, out of permitted fields.

The viewer is the game's caller; a game with no caller is seen as the public sees it.
"""
