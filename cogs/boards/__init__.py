"""Delivering boards, so that each channel ends up with one live board, the newest, whatever fails on the way.

`announcer` is the way in. `publisher` handles the usual case, and `recovery` finishes what a failure or a crash left.
"""
