"""What several systems share, as base classes to extend."""
