"""A stand-in for cloudflared. It names a tunnel as the real one does, and contacts nobody.

Tests then send the server what Cloudflare would, from loopback as cloudflared does.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

NAME = "four-free-cells.tunnel.test"
URL = f"https://{NAME}"
FORWARDED = {"Host": NAME, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


class StandIn:
    """Installs the stand-in in `folder`. `env` gives a server no other cloudflared."""

    def __init__(self, folder, script=None):
        self.folder = folder
        self.env = {"PATH": str(folder)}
        program = folder / "cloudflared"
        script = script or f'exec "{sys.executable}" -I "{__file__}" "$@"'
        program.write_text(f'#!/bin/sh\ncd "{folder}"\necho $$ "$@" > started\n{script}\n')
        program.chmod(0o755)

    def connect(self):
        """Until this, the tunnel has no name."""
        (self.folder / "connected").touch()

    @property
    def pid(self):
        return int((self.folder / "started").read_text().split()[0])

    @property
    def arguments(self):
        return (self.folder / "started").read_text().split()[1:]


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path == "/quicktunnel" else 404)
        self.end_headers()
        name = NAME if Path("connected").exists() else ""
        self.wfile.write(json.dumps({"hostname": name}).encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    host, port = sys.argv[sys.argv.index("--metrics") + 1].split(":")
    HTTPServer((host, int(port)), Metrics).serve_forever()
