"""What someone typed and had refused. It is too long for a button's id, and needn't outlive the process."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from bot.app.client import Interaction
from bot.store.database import Unavailable, Unconfirmed
from cogs.answering.errors import UNAVAILABLE
from rules import Offer, Refusal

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

    @contextmanager
    def offered_back(self, interaction: Interaction, draft: T, button: Offer) -> Iterator[None]:
        """If what is tried in here changes nothing, its refusal gets the button, with the draft's key as its value."""
        try:
            yield
        except Unconfirmed:  # it may have been played
            raise
        except (Refusal, Unavailable) as error:
            refusal = error if isinstance(error, Refusal) else Refusal(UNAVAILABLE)
            way_back = button._replace(values=(self.keep(interaction, draft),))
            raise Refusal(str(refusal), [way_back, *refusal.instead]) from None

    def find(self, key: str) -> T:
        if key not in self._drafts:
            raise Refusal("The bot no longer has what you typed. Start again from the board, or from your post.")
        return self._drafts[key]
