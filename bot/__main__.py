"""The entry point of both `splitsecond` and `python -m bot`."""


def main() -> None:
    # The worker process imports the script that started the bot, and should not load Discord and SQL by doing so.
    from bot.app import cli

    cli.main()


if __name__ == "__main__":
    main()
