"""The commands of docs/first-evening.md, read from the page so that its pictures and its test follow the text."""

import random
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "first-evening.md"
SEATS = {"GM": 0, "Mira": 1, "Tor": 2}

# In the order in which they fall: initiative, three attacks with their damage, and the second fight's initiative.
FACES = (17, 5, 12, 9, 14, 5, 15, 4, 16, 6, 8, 18, 11)


def dice():
    """The dice that the page's story needs. Tie-breaks, which are drawn from a far larger die, are only seeded."""
    faces, seeded = iter(FACES), random.Random(0)
    return lambda sides: next(faces) if sides <= 20 else seeded.randint(1, sides)


def script_line(line):
    """One of the page's commands as the pictures' scripts write it, or None for any other line."""
    found = re.fullmatch(rf"({'|'.join(SEATS)}): /(.+)", line)
    if not found:
        return None
    command, *options = re.split(r" (?=\w+:)", found[2])
    return f"{SEATS[found[1]]} {command} {shlex.join(options)}"


def scenes():
    """Each picture's name, with all the commands that come before it."""
    script, found = [], {}
    for line in PAGE.read_text("utf-8").splitlines():
        if command := script_line(line):
            script.append(command)
        elif picture := re.match(r'<img src="pictures/(.+?)\.png"', line):
            found[picture[1]] = "\n".join(script)
    return found
