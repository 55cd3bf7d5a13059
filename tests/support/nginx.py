"""deploy/nginx.conf in a real nginx, as it is shipped but for its ports and paths."""

import socket
import ssl
import subprocess

from tests.support.processes import ROOT, Service, free_port
from tests.support.programs import require

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Service):
    """`mistakes` are more changes to the shipped file, such as an operator might make."""

    def __init__(self, folder, mistakes=None):
        super().__init__(folder)
        self.mistakes = mistakes or {}
        self.plain_port, self.upstream = free_port(), None
        self.url = f"https://localhost:{self.port}"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        command = [require("openssl"), *request.split(), *files.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        # The socket client reads and writes on two threads. Under TLS 1.3 its first write can
        # meet the reading of a session ticket, which OpenSSL does not allow, and then it hangs.
        self.socket_tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.socket_tls.maximum_version = ssl.TLSVersion.TLSv1_2

    def launch(self):
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, here in {
            "127.0.0.1:8000": f"127.0.0.1:{self.upstream}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/freecell.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "https://freecell.example.org": self.url,
            **self.mistakes,
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
            f"http {{ access_log off; {paths}\n{site} }}"
        )
        self.spawn([require("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])

    def is_ready(self):
        with socket.socket() as knock:
            return knock.connect_ex(("127.0.0.1", self.port)) == 0
