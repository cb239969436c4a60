"""Copy each topic of /help to the top of its page in the manual: python -m tests.tools.help_pages"""

from pathlib import Path

from cogs.render.topics import FIRST_TOPIC, TOPICS
from tests.tools.marked import rewritten

FOLDER = Path(__file__).parents[2] / "docs"
PAGES = {topic: FOLDER / f"{topic}.md" for topic in TOPICS} | {
    FIRST_TOPIC: FOLDER / "players.md",
    "gm": FOLDER / "gms.md",
}


def page(topic):
    """The manual's page for a topic, with its marked part written anew."""
    # A list needs a blank line before it here. The first topic has none, to save a line of a phone's screen.
    text = TOPICS[topic].replace("\n- ", "\n\n- ", 1) if topic == FIRST_TOPIC else TOPICS[topic]
    return rewritten(PAGES[topic].read_text("utf-8"), "help_pages", {"help": lambda: text})


if __name__ == "__main__":
    for topic, path in PAGES.items():
        path.write_text(page(topic), "utf-8")
