"""The core knows no system: it has none of their words, and serves a kind of attack that it has never met."""

import ast
import re
from inspect import getattr_static
from pathlib import Path
from types import FunctionType

import pytest

import rules
from rules import System, all_systems, command_for
from rules.model.state import Combatant
from rules.parts.attacks.part import Attacks
from rules.parts.attacks.questions import Question, Reply
from rules.parts.attacks.records import Exchange
from rules.parts.attacks.verdicts import ByVerdict
from rules.play import Game, Initiative, Move
from rules.play.harm import Harm
from rules.play.order import Order
from rules.play.part import Part
from rules.systems.classic import Classic, Fighter
from tests.support.commands import Attack
from tests.support.looks import board, labels
from tests.support.table import Table

RULES = Path(rules.__file__).parent
CORE = ("engine.py", "look.py", "model/**/*.py", "play/**/*.py", "view/**/*.py", "moves/**/*.py")
GAME_WORDS = {
    *("shadowrun", "novus", "bureau", "dnd", "pathfinder"),
    *("edge", "soak", "glitch", "wound", "stun", "spirit", "sprite", "verdict"),
    *("hp", "temp", "ac", "armor", "legendary", "delay", "death", "card", "deck", "quartile", "bleed"),
}
ALLOWED = {
    "moves/edge.py": {"edge"},  # the slash command
    "moves/arrivals.py": {"spirit", "sprite"},  # what the option `master` is for, where a system has no use for it
    # A roster may list someone as hurt already.
    "moves/rosters.py": {"wound"},
    "moves/common/roster.py": {"wound"},
    "moves/dice.py": {"glitch"},  # /roll takes a pool in every system
    # An anchor's edge is the start or the end of a turn.
    "model/state.py": {"edge"},
    "play/effects.py": {"edge"},
    "play/effect_links.py": {"edge"},
}


def words_in(source):
    """Of its names and its text. Discord shows one help for every system, so that may give examples from any."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
            node.value.value = ""
        elif isinstance(node, ast.Call) and ast.unparse(node.func).casefold().endswith("option"):
            del node.args[:1]
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", ast.unparse(tree))
    return {word.casefold().removesuffix("s") for word in words}


def test_the_core_has_none_of_a_systems_words():
    files = {file.relative_to(RULES).as_posix(): file for pattern in CORE for file in RULES.glob(pattern)}
    found = {name: words_in(file.read_text("utf-8")) & GAME_WORDS for name, file in files.items()}
    assert "edge" in found["moves/edge.py"]
    assert [(name, word) for name, words in found.items() for word in words - ALLOWED.get(name, set())] == []


@pytest.mark.parametrize("base", [System, Part, Order, Harm, Initiative, Move, Combatant])
def test_no_hook_of_the_core_is_there_for_one_game(base):
    """All the editions of Shadowrun count as one."""

    def users(hook):
        return {
            system.family or system.id
            for system in all_systems().values()
            for kind in (type(system), system.combatant, *system.moves, *map(type, system.parts))
            if issubclass(kind, base) and getattr_static(kind, hook) is not vars(base)[hook]
        }

    inherited = dir(Part) if base in (Order, Harm, Initiative) else ()
    is_data = base in (System, Combatant)  # every system gives its own
    names = [name for name, value in vars(base).items() if not is_data or isinstance(value, FunctionType | property)]
    hooks = {hook: users(hook) for hook in names if not hook.startswith("_") and hook not in inherited}
    assert hooks
    assert {hook: games for hook, games in hooks.items() if len(games) == 1} == {}


def example_in_the_guide():
    guide = (RULES.parent / "docs/adding-a-system.md").read_text("utf-8")
    names = {kind.__name__: kind for kind in (ByVerdict, Question, Reply, Game, Exchange)} | {"Racer": Fighter}
    exec(re.search(r"```python\n(class ByParry.*?)```", guide, re.DOTALL)[1], names)
    return names["ByParry"]()


def test_a_new_kind_of_attack_brings_its_own_wait_words_and_buttons(monkeypatch):
    class Fencing(Classic):
        id = "fencing"
        attack = Attacks(example_in_the_guide())

    monkeypatch.setitem(all_systems(), "fencing", Fencing())
    table = Table("fencing")
    table.join("ann", "Ash", "hp 9")
    table.add("Orc")
    table.begin(Orc=9, Ash=1)
    for label, hp_left in (("Parry", 9), ("Stand", 5)):
        table.play("gm", Attack(target="Ash", total=12, damage="4"))
        prompt = board(table).prompts[0]
        assert (prompt.text, prompt.hint) == ("may parry against Orc's attack: 12.", "press Stand, or Parry")
        table.play("ann", command_for(board(table).buttons[labels(table).index(label)]))
        assert table.game().by_id[1].hp - table.game().by_id[1].damage == hp_left
