"""deploy/Caddyfile in a real Caddy, kept to loopback and to a certificate of its own making."""

import socket
import ssl
from contextlib import suppress

from tests.support.processes import ROOT, Service, clean_environment
from tests.support.programs import require

OPTIONS = """admin off
debug
default_bind 127.0.0.1
auto_https disable_redirects
skip_install_trust
ocsp_stapling off
servers {
    protocols h1 h2
}"""


class Caddy(Service):
    def __init__(self, folder, upstream):
        super().__init__(folder)
        self.upstream = upstream
        self.url = f"https://localhost:{self.port}"

    def launch(self):
        site = (ROOT / "deploy" / "Caddyfile").read_text()
        for shipped, here in {
            "admin off": OPTIONS,
            "{$DOMAIN} {": "{$DOMAIN} {\ntls internal",
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        (self.folder / "Caddyfile").write_text(site)
        env = {"DOMAIN": f"localhost:{self.port}", "UPSTREAM": f"127.0.0.1:{self.upstream}"}
        env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.spawn(
            [require("caddy"), "run", "--config", "Caddyfile"], env=clean_environment() | env
        )

    @property
    def tls(self):
        context = ssl.create_default_context(
            cafile=self.folder / "caddy/pki/authorities/local/root.crt"
        )
        # The socket client can hang under TLS 1.3, as nginx.py explains.
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        return context

    def is_ready(self):
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.port)) as plain,
            self.tls.wrap_socket(plain, server_hostname="localhost"),
        ):
            return True
        return False
