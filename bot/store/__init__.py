"""Storage, on SQLite or PostgreSQL. Its functions take a `Connection`, and `Database` runs them in a transaction."""
