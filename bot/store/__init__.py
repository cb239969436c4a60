"""Storage, on SQLite or PostgreSQL. Its functions take a `Session`, and run in a worker thread of `Database`."""
