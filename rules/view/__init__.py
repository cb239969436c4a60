"""What one viewer is shown. Everything here is built out of the fields that the game's viewer may see."""
