"""Logging that gives away no token, password or secret of a fight."""

import logging
import re
import traceback
from typing import Any

_CREDENTIALS = re.compile(r"(?<=/webhooks/)\S+|(?<=/interactions/)\S+|(?<=://)[^/\s]+(?=@)|(?<=password=)\S+")


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _CREDENTIALS.sub("…", super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where it happened and its type, but not its text, which may quote a hidden name or a sealed move."""
        parts: list[str] = []
        error = ei[1]
        while error and len(parts) < 5:
            code = getattr(error, "code", None)
            kind = f"{type(error).__module__}.{type(error).__name__}{f' {code}' if isinstance(code, int) else ''}"
            parts.append(
                "".join(["Traceback (most recent call last):\n", *traceback.format_tb(error.__traceback__), kind])
            )
            error = error.__cause__
        return "\nThat was caused by:\n".join(parts)


def set_up_logging(level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("{asctime} {levelname} {name}: {message}", style="{"))
    logging.basicConfig(level=level, handlers=[handler])
    logging.getLogger("alembic").setLevel(logging.WARNING)
