"""The bot, with its hours of retries cut to a moment."""

from bot.cli import main
from cogs.failures import RETRIES

if __name__ == "__main__":
    RETRIES = (0.01,) * len(RETRIES)
    main()
