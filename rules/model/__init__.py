"""The plain data that every other layer shares: stored records, the log, offers, limits and refusals."""
