"""`python -m bot` is the `splitsecond` command."""

from bot.app.cli import main

main()
