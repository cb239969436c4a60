"""HTTP in and out of the REST API, and the failures that a test puts in between."""

import asyncio
import json
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any

from aiohttp import web

from tests.support.standin.api import Api
from tests.support.standin.model import ApiError, Request

if TYPE_CHECKING:
    from tests.support.standin.server import Discord


@dataclass
class Injection:
    """See `Discord.inject`. `hits` counts the requests that met it."""

    method: str
    route: str
    status: int | None
    code: int
    times: float
    applied: bool
    delay: float
    retry_after: float
    hits: int = 0

    def stop(self) -> None:
        self.times = 0

    def matches(self, request: Request) -> bool:
        return self.hits < self.times and self.method in ("*", request.method) and fnmatchcase(request.path, self.route)


def _json(data: Any, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py parses only this exact content type, with no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _rate_limited(seconds: float) -> web.Response:
    # Without Via, discord.py takes a 429 for a ban by Cloudflare and does not retry.
    headers = {"Via": "1.1 google", "Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": "shared"}
    return _json({"message": "You are being rate limited.", "retry_after": seconds, "global": False}, 429, headers)


async def _read(http: web.Request) -> tuple[Any, dict[str, bytes]]:
    """The JSON body, or else the query, and the files."""
    if http.content_type == "multipart/form-data":
        form: Any = await http.post()
        files = {}
        for part in form.values():
            if isinstance(part, web.FileField):
                with part.file:
                    files[part.filename] = part.file.read()
        return json.loads(form["payload_json"]), files
    return await http.json() if http.can_read_body else dict(http.query), {}


class Transport:
    def __init__(self, discord: "Discord") -> None:
        self.discord, self.api = discord, Api(discord)
        self.injections: list[Injection] = []

    async def handle(self, http: web.Request) -> web.Response:
        try:
            body, files = await _read(http)
        except ConnectionError:  # the bot was killed mid-request
            return web.Response(status=400)
        request = Request(int(http.match_info["pid"]), http.method, http.match_info["path"])
        self.discord.requests.append(request)
        if files:
            await asyncio.sleep(self.discord.upload_seconds)
        if injection := next((each for each in self.injections if each.matches(request)), None):
            response = await self._disturb(injection, request, body, files)
        else:
            response = await self._serve(request, body, files)
        request.status = response.status
        self.discord.activity.set()
        return response

    async def _serve(self, request: Request, body: Any, files: dict[str, bytes]) -> web.Response:
        try:
            result = await self.api.route(request, body, files)
        except ApiError as error:
            status, code, text = error.args
            return _json({"code": code, "message": text}, status)
        return web.Response(status=204) if result is None else _json(result)

    async def _disturb(self, how: Injection, request: Request, body: Any, files: dict[str, bytes]) -> web.Response:
        how.hits += 1
        if how.status and request.path.startswith("interactions/"):
            self.discord.interactions[request.path.split("/")[1]].may_repeat = True
        response = await self._serve(request, body, files) if how.applied else None
        await asyncio.sleep(how.delay)
        if how.status == 429:
            return _rate_limited(how.retry_after)
        if how.status:
            return _json({"code": how.code, "message": "Injected failure"}, how.status)
        return await self._serve(request, body, files) if response is None else response
