"""Fights as bytes: the stored state, its upgrades, and the JSON export."""
