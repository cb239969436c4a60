"""Runs in the bot's process: points discord.py at the stand-in, refuses every other host, then runs a module."""

import os
import runpy
import sys
from typing import Any

import discord
import yarl

LOOPBACK = (None, "127.0.0.1", "::1", "localhost")


def loopback_only(event: str, args: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):  # a numeric address needs no look-up
        host = args[1][0]
    else:
        return
    if host not in LOOPBACK:
        raise OSError(f"not on loopback: {host}")


if __name__ == "__main__":
    base, module = f"{sys.argv[1]}/{os.getpid()}", sys.argv[2]
    del sys.argv[1:]
    discord.http.Route.BASE = f"{base}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{base.replace('http', 'ws')}/gateway")
    sys.addaudithook(loopback_only)
    runpy.run_module(module, run_name="__main__", alter_sys=True)
