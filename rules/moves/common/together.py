"""One button for several combatants, with a label that says whom it serves."""

from collections.abc import Mapping, Sequence

from rules.model.offers import Offer, handle
from rules.model.state import Subject
from rules.play.game import Game
from rules.play.names import stem
from rules.play.naming import roll_call
from rules.play.picks import write_pick

_LONGEST_LABEL = 40  # characters, which is what a phone has room for


def given_to(game: Game, offer: Offer, served: Sequence[Subject]) -> Offer:
    """The offer, with them as its name."""
    name = write_pick(game, set(served)) if len(served) > 1 else handle(served[0].name)
    return offer._replace(values=(name, *offer.values[1:]))


def naming(offer: Offer, served: Sequence[Subject]) -> Offer:
    """The offer, with their names in its label, the first one's leading. A menu's ends in its ellipsis."""
    first = served[0].name
    # By id, which keeps numbered copies in one run.
    served = sorted(served, key=lambda subject: (stem(subject.name) != stem(first), subject.id))
    deed, end = (f"{offer.label.rstrip('…')} for", "…") if offer.how == "menu" else (f"{offer.label}:", "")
    label = f"{deed} {roll_call(subject.name for subject in served)}{end}"
    if len(served) > 1 and len(label) > _LONGEST_LABEL:
        label = f"{deed} {first} and {len(served) - 1} more{end}"
    return offer._replace(label=label)


def merged(game: Game, offers_of: Mapping[Subject, Sequence[Offer]]) -> list[Offer]:
    """Their menus as one. An entry that isn't for them all says whom it is for, and a form is for the first."""
    takers: dict[Offer, list[Subject]] = {}
    for subject, offers in offers_of.items():
        for offer in offers:
            takers.setdefault(offer._replace(values=("", *offer.values[1:])), []).append(subject)
    entries = []
    for offer, able in takers.items():
        served = able[:1] if offer.how == "form" else able
        entries.append(given_to(game, offer if len(served) == len(offers_of) else naming(offer, served), served))
    return entries
