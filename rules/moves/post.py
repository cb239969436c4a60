"""End my turn with this: a plain /act whose note is a post that is already in the channel."""

import zlib
from typing import Annotated

from rules.model import limits
from rules.model.offers import handle
from rules.model.refusal import Apply, Refusal
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.whose import own_up
from rules.moves.turn import Act
from rules.play.game import Game
from rules.reading.prose import read_note


class EndTurnWithPost(Command):
    """It has no key, as no button sends it. Whoever does has checked that the post is the caller's own."""

    text: Annotated[str, Option("The post, as it reads now", Shown.IF_TOLD)] = ""
    link: Annotated[str, Option("Where it is", Shown.IF_TOLD)] = ""

    def check(self, game: Game) -> Apply:
        note, used = read_note(self.text), game.fight.used_posts
        mark = zlib.crc32(self.link.encode())
        if not note:
            raise Refusal("That post has no text to be your note. Choose one that has, or use a plain /act.")
        if mark in used:
            raise Refusal("That post has ended a turn already, and its dice have fallen. Write a new one.")
        act = Act(handle(own_up(game).name), note=note).check(game)

        def end_turn() -> None:
            game.fight.used_posts = [*used, mark][-limits.USED_POSTS :]
            game.story.links[note] = self.link
            act()

        return end_turn
