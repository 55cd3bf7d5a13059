"""Daphne's HTTP side, with a limit on bodies. Daphne alone reads any body to its end."""

import json
import logging
import re
from urllib.parse import unquote

from daphne.http_protocol import HTTPFactory, WebRequest
from twisted.internet.interfaces import IAddress
from twisted.web.http import HTTPChannel

from games.limits.definitions import limits

access_log = logging.getLogger("freecell.access")
# These come by the dozen, and only a failure is news.
ROUTINE_PATHS = (b"/static/", b"/healthz", b"/metrics")
# The code may be that of a racer's table, which would show their game to a rival.
ROOM_CODE = re.compile("^(/r/|/api/rooms/|/ws/rooms/)[^/]+")

# Most clients read no answer until they have sent everything, and closing on them mid-send would
# lose the 413. So the rest of a refused body is read and thrown away, for at most this long.
LINGER_SECONDS = 10
# A connection that is silent for this long, before or between requests, is closed: a phone that
# has left the network never closes its own. It outlasts the 2 minutes for which Caddy keeps its
# own, or a request could be sent on a connection that we are closing.
IDLE_SECONDS = 135
# A page's queued move, as JSON, is at most this long.
QUEUED_COMMAND_BYTES = 200
# A round with the largest board, and a full title and note in JSON's longest escapes.
ROUND_BYTES = 8192


def body_limit(target: bytes) -> int:
    path = unquote(target.partition(b"?")[0])
    if path == "/api/games/import":
        return limits().import_bytes
    if path == "/api/me/unsaved":
        return limits().request_bytes + limits().game_events * QUEUED_COMMAND_BYTES
    if path == "/api/challenges":
        return limits().request_bytes + limits().challenge_rounds * ROUND_BYTES
    if path == "/import/":
        return limits().import_bytes + limits().request_bytes  # The file, and the form round it.
    return limits().request_bytes


def too_large(limit: int) -> bytes:
    message = f"That is too large. The limit is {min(limit, limits().import_bytes):,} bytes."
    body = json.dumps({"error": "limit_reached", "message": message}).encode()
    return (
        b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
        b"FreeCell-Live: 1\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s" % (len(body), body)
    )


class Request(WebRequest):
    def __init__(self, channel: "Channel", queued: object) -> None:
        # Twisted's own form parsing would only repeat Django's.
        super().__init__(channel, queued, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        if self.channel.accepts_body(self.content.tell() + len(data)):
            super().handleContentChunk(data)

    def process(self) -> None:
        # Daphne lets any client move the whole site to another path with this header.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        # We speak no subprotocol, and Daphne fails on a name that is not ASCII.
        self.requestHeaders.removeHeader(b"Sec-WebSocket-Protocol")
        super().process()
        if self.transport is None and self.channel:
            # It has become a WebSocket. Without this cycle, the HTTP side is freed at once.
            self.channel.requests.clear()


class Channel(HTTPChannel):
    """One HTTP connection. It answers 413 as soon as a body passes its limit."""

    requestFactory = Request
    timeOut: float = IDLE_SECONDS
    _refused = False

    def accepts_body(self, body_bytes: int) -> bool:
        """Whether the current request may have a body this long. If not, it is answered here."""
        if not self._refused and body_bytes > (limit := body_limit(self._path)):
            self._refused = True
            self.transport.write(too_large(limit))
            self.transport.loseWriteConnection()
            self.setTimeout(LINGER_SECONDS)
        return not self._refused

    def dataReceived(self, data: bytes) -> None:
        if not self._refused:
            super().dataReceived(data)

    def rawDataReceived(self, data: bytes) -> None:
        if not self._refused:
            super().rawDataReceived(data)

    def headerReceived(self, line: bytes) -> bool:
        try:
            return bool(super().headerReceived(line))
        except ValueError:  # A Content-Length with more digits than Python will read.
            self._respondToBadRequestAndDisconnect()
            return False

    def allHeadersReceived(self) -> None:
        if self.accepts_body(self.length or 0):
            super().allHeadersReceived()

    def allContentReceived(self) -> None:
        if not self._refused:
            super().allContentReceived()


class RequestFactory(HTTPFactory):
    def buildProtocol(self, addr: IAddress) -> Channel:
        channel = Channel()
        channel.factory = self
        return channel

    def log(self, request: Request) -> None:
        is_routine = request.path.startswith(ROUTINE_PATHS) and request.code < 400
        if access_log.isEnabledFor(level := logging.DEBUG if is_routine else logging.INFO):
            access_log.log(
                level,
                "%s %s %s %d %.0f ms",
                (request.client_addr or ["-"])[0],
                request.method.decode("latin-1"),
                ROOM_CODE.sub(r"\1[hidden]", request.path.decode("latin-1")),
                request.code,
                request.duration() * 1000,
            )
