"""The failure that any layer may report to the host."""


class StartupError(Exception):
    """Something that the host has to put right. Its text is shown in place of a traceback."""
