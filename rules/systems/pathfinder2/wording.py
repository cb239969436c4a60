"""How the books print a creature."""

from rules.parts.common_terms import attributes
from rules.parts.d20.terms import D20_TERMS
from rules.reading.terms import WORD, Term, Wording, prose, same_as, unused, words

WORDING = Wording(
    (
        *D20_TERMS,
        *attributes("willpower", "perception"),
        # Perception is the bonus, unless another is given for initiative.
        Term(words("perception, per, perc"), value=WORD, guesses=lambda text: {"bonus": text}),
        same_as("fortitude", "fortitude, fort, fortitude save, fort save"),
        same_as("reflex", "reflex, ref, reflex save, ref save"),
        same_as("will", "will, will save"),
        unused("creature, hardness, regeneration, fast healing"),
        prose("darkvision, greater darkvision, low light vision, scent, tremorsense, lifesense"),
        prose("immunities, resistances, weaknesses, void healing, negative healing, +1 status, +2 status"),
    )
)
