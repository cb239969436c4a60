"""What someone typed and had refused. It is too long for a button's id, and needn't outlive the process."""

from collections import OrderedDict
from typing import Generic, TypeVar

from bot.app.client import Interaction
from rules import Refusal

_MOST_DRAFTS = 500

T = TypeVar("T")


class Drafts(Generic[T]):
    def __init__(self) -> None:
        self._drafts: OrderedDict[str, T] = OrderedDict()

    def keep(self, interaction: Interaction, draft: T) -> str:
        """Returns its key, which fits in a button."""
        key = str(interaction.id)
        self._drafts[key] = draft
        if len(self._drafts) > _MOST_DRAFTS:
            self._drafts.popitem(last=False)
        return key

    def find(self, key: str) -> T:
        if key not in self._drafts:
            raise Refusal("The bot no longer has what you typed. Start again from the board, or from your post.")
        return self._drafts[key]
