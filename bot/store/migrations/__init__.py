"""The Alembic environment, which `bot.store.migrate` runs at start."""
