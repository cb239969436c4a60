"""Reading the files that people upload."""
