"""The bot, with its hours of retries cut to a moment."""

from bot.app.cli import main
from cogs.boards import failures

if __name__ == "__main__":
    failures.RETRIES = (0.01,) * len(failures.RETRIES)
    main()
