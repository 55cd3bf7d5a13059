"""`serve --share`: a Cloudflare quick tunnel that lives no longer than the server does."""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import IO
from urllib.parse import urlsplit

from django.conf import settings

from freecell_site.server.greeting import tunnel_greeting

OPENING_SECONDS = 30
POLL_SECONDS = 0.1
HOSTNAME = re.compile(r"[a-z0-9.-]+(:[0-9]{1,5})?")

# Runs a command, and kills its process group when standard input closes. The kernel closes that
# pipe even after `kill -9`, on macOS as well as on Linux.
UNTIL_INPUT_CLOSES = 'exec 3<&0; (read _ <&3; kill -s KILL 0) & exec "$@" </dev/null 3<&-'

NOT_INSTALLED = (
    "Not shared: cloudflared is not installed. Get it with `brew install cloudflared` or from "
    "https://github.com/cloudflare/cloudflared/releases, and start again."
)
NOT_OPENED = "Not shared: the tunnel did not open. Check your internet connection, and start again."
DIED = "No longer shared: the tunnel has closed. Start again, and send friends the new address."


def use_tunnel_address(url: str) -> None:
    """Makes this process answer at `url` and hand it out. "" says that the tunnel has closed."""
    if url:
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, urlsplit(url).hostname or ""]
    settings.FREECELL_TUNNEL_URL = url


class Tunnel:
    """Runs cloudflared beside the server, which goes on whatever becomes of it."""

    def __init__(
        self, target: str, *, on_address: Callable[[str], None], say: Callable[[str], None]
    ) -> None:
        self._target = target
        self._on_address = on_address
        self._say = say
        self._process: subprocess.Popen[bytes] | None = None
        self._closing = False

    def open(self) -> None:
        """Returns at once. `on_address` and `say` are called later, from another thread."""
        program = shutil.which("cloudflared")
        if program is None:
            self._say(NOT_INSTALLED)
            return
        port = _free_port()
        command = [program, "tunnel", "--no-autoupdate", "--url", self._target]
        command += ["--metrics", f"127.0.0.1:{port}"]
        # The rules in a configuration file would replace `--url`, and share some other service.
        command += ["--config", os.devnull]
        output = tempfile.TemporaryFile("a+b")  # noqa: SIM115 (`_watch` closes it)
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", UNTIL_INPUT_CLOSES, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            process_group=0,
        )
        watched = (self._process, port, output)
        threading.Thread(target=self._watch, args=watched, daemon=True).start()

    def close(self) -> None:
        self._closing = True
        if self._process and self._process.stdin:
            self._process.stdin.close()
            self._process.wait()

    def _watch(self, process: subprocess.Popen[bytes], port: int, output: IO[bytes]) -> None:
        with output:
            if url := _wait_for_address(process, port):
                self._on_address(url)
                self._say(tunnel_greeting(url))
                process.wait()
            if not self._closing:
                self._on_address("")
                self.close()
                self._say((DIED if url else NOT_OPENED) + _last_words(output))


def _last_words(output: IO[bytes]) -> str:
    output.seek(0)
    line = output.read().strip().rpartition(b"\n")[2].decode(errors="replace")
    return f" cloudflared said: {line[:200]!r}" if line else ""


def _wait_for_address(process: subprocess.Popen[bytes], port: int) -> str:
    """The tunnel's address, or "" if cloudflared ends or takes too long to name one."""
    deadline = time.monotonic() + OPENING_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with (
            suppress(OSError, HTTPException, ValueError, LookupError, TypeError),
            closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection,
        ):
            connection.request("GET", "/quicktunnel")
            if name := HOSTNAME.fullmatch(json.load(connection.getresponse())["hostname"]):
                return f"https://{name[0]}"
        time.sleep(POLL_SECONDS)
    return ""


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])
