"""A stat that gives kinds of damage a number each."""

import re
from dataclasses import dataclass, replace

from rules.model.refusal import Refusal
from rules.model.text import listed, quoted, whole_number
from rules.reading.stats import Value, WordList
from rules.reading.terms import Term, Wording


@dataclass(frozen=True)
class WordsWithValues(WordList):
    """Any of some words, each with a number, as in `resist fire 5 cold 2`, or `none`."""

    def read(self, text: str) -> Value:
        if text.casefold().strip() == "none":
            return "none"
        pair = re.compile(rf"[\s,/]*(?:and )?({'|'.join(self.words)}) ?([0-9]+)[\s,/]*")
        given = dict(pair.findall(text.casefold()))
        if not given or pair.sub("", text.casefold()):
            choices = listed(self.words, "or", most=len(self.words))
            raise Refusal(
                f"{self.name.capitalize()} takes kinds that each have a number, as in {self.name} {self.words[0]} 5, "
                f"and not {quoted(text)}. The kinds are {choices}."
            )
        return " ".join(f"{word} {whole_number(given[word], self.name.capitalize())}" for word in sorted(given))

    def read_printed(self, text: str, wording: Wording) -> Value:
        return self.read(text)

    def term(self, words: list[str]) -> Term:
        word = rf"[\s,/]+(?:and )?(?:{'|'.join(self.words)})(?![a-z])"
        return replace(super().term(words), value=rf"[^\s,;|/]*(?: [0-9]+|{word}[0-9]*)*")

    @staticmethod
    def values_in(stored: str) -> dict[str, int]:
        return {word: int(value) for word, value in re.findall("([a-z]+) ([0-9]{1,9})", stored)}
