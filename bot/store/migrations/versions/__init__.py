"""One numbered migration for each released change to the schema."""
