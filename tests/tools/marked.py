"""The parts of the manual that a tool writes. Each starts with a comment that names it and its tool."""

import re


def rewritten(text, tool, writers):
    """`writers` gives a function for each part's name."""
    part = re.compile(rf"(<!-- (\w+): written by python -m tests\.tools\.{tool} -->\n).*?(<!-- end -->)", re.DOTALL)
    return part.sub(lambda found: f"{found[1]}\n{writers[found[2]]()}\n\n{found[3]}", text)
