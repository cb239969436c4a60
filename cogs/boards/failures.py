"""What it means when Discord refuses a request, or doesn't answer."""

import discord

RETRIES = (2, 6, 30, 120, 600, 3600, 6 * 3600)  # seconds before each further attempt; they outlast most outages
_UNKNOWN_CHANNEL, _TOO_MANY_EDITS, _AUTOMOD = 10003, 30046, 200000
_EMPTY_MESSAGE = 50006
_NO_ACCESS, _NO_PERMISSION, _ARCHIVED, _LOCKED = 50001, 50013, 50083, 160005
_PROBLEMS = {
    _NO_ACCESS: (
        "The bot can't see this channel. In a private thread, mention it in a message to add it. "
        "Elsewhere, it needs the View Channel permission."
    ),
    _NO_PERMISSION: "The bot lacks Send Messages here (in a thread, Send Messages in Threads).",
    _ARCHIVED: "This thread is archived.",
    _LOCKED: "This thread is locked.",
    _UNKNOWN_CHANNEL: "This channel is gone.",
    _AUTOMOD: "This server's AutoMod blocks a word in it. Rename what it objects to, or use /init undo.",
}


def is_final(error: BaseException) -> bool:
    """Whether asking again would get the same answer. A 401 is the token's fault, and says nothing of the channel."""
    if not isinstance(error, discord.HTTPException) or error.code == _TOO_MANY_EDITS:
        return False
    return 400 <= error.status < 500 and error.status not in (401, 408, 429)


def is_gone(error: BaseException) -> bool:
    return _code(error) == _UNKNOWN_CHANNEL


def is_blocked_word(error: BaseException) -> bool:
    return _code(error) == _AUTOMOD


def is_empty_message(error: BaseException) -> bool:
    return _code(error) == _EMPTY_MESSAGE


def is_barred(error: BaseException) -> bool:
    """Whether the channel is closed to the bot, until a person opens it."""
    return _code(error) in (_NO_ACCESS, _NO_PERMISSION, _ARCHIVED, _LOCKED)


def retry_delay(error: BaseException, earlier_failures: int) -> float | None:
    """Seconds until the next attempt, if there is to be one. Too many refusals get the bot's address banned."""
    if is_final(error) or earlier_failures >= len(RETRIES):
        return None
    return max(RETRIES[earlier_failures], error.retry_after if isinstance(error, discord.RateLimited) else 0)


def explain(error: BaseException, obstacle: str) -> str:
    if not is_final(error):
        return "Discord is having trouble, so the bot will try again."
    problem = _PROBLEMS.get(_code(error), "Discord refused it.")
    if obstacle and _code(error) in (_NO_ACCESS, _NO_PERMISSION):
        problem = obstacle
    return f"{problem} Any clock is paused until someone moves, and /init status public:True shows the board."


def _code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def describe_failure(error: BaseException) -> str:
    """What to log of it. The error's own text is left out, because it may quote what someone wrote."""
    return f"{type(error).__name__} {getattr(error, 'status', '')} {getattr(error, 'code', '')}".strip()
