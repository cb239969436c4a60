"""Reading uploads and writing exports. These are slow, pure functions, which run in the worker process."""
