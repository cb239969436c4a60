"""Answering the person behind a command, a press or a form: once, in time, and in private where there is a secret."""
