"""Attacks. `Attacks` is the one part that every system has, and a `Hitting` tells it how that system's blows land.

An attack is an `Aim` until its dice fall, and then one `Exchange` for each target, which goes from stage to stage
until it has missed or its damage has landed.
"""
