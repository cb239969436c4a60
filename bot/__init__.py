"""The running service: settings, storage, the one path that a move takes, and the clock."""
