"""What the commands share: how one is declared, whose move it is, and whether it may be answered in public."""
