"""The bot, with its hours of retries cut to a moment."""

from bot.cli import main
from cogs import posting

if __name__ == "__main__":
    posting.RETRIES = (0.01,) * len(posting.RETRIES)
    main()
