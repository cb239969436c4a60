"""What each command does, in every system."""
