"""deploy/nginx.conf, run as it is shipped but for its ports and paths."""

import socket
import ssl
import subprocess

import httpx
import pytest

from tests.support.client import Socket
from tests.support.processes import ROOT, Service, free_port
from tests.support.programs import require
from tests.support.server import Server

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Service):
    def __init__(self, folder):
        super().__init__(folder)
        self.plain_port, self.upstream = free_port(), None
        self.url = f"https://localhost:{self.port}"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        command = [require("openssl"), *request.split(), *files.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def launch(self):
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, here in {
            "127.0.0.1:8000": f"127.0.0.1:{self.upstream}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/freecell.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "https://freecell.example.org": self.url,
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


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    nginx = Nginx(tmp_path_factory.mktemp("nginx"))
    env = {"FREECELL_PUBLIC_URL": nginx.url, "FREECELL_RATE_LIMITS": ""}
    with Server(tmp_path_factory.mktemp("server"), env=env) as server:
        nginx.upstream = server.port
        with nginx:
            yield nginx


@pytest.fixture
def visitor(nginx):
    options = {"verify": nginx.tls, "trust_env": False, "timeout": 60}
    with httpx.Client(base_url=nginx.url, headers={"Origin": nginx.url}, **options) as client:
        client.get("/")
        yield client


def host_a_game(visitor, **options):
    form = {"deal": "1", "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    return visitor.post("/host/", data=form, **options)


def test_a_form_opens_a_room_and_its_cookie_plays_over_a_secure_socket(nginx, visitor):
    code = host_a_game(visitor, follow_redirects=True).url.path.split("/")[2]
    assert visitor.get(f"/api/rooms/{code}").json()["url"] == f"{nginx.url}/r/{code}/"
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())}
    url = f"wss://localhost:{nginx.port}/ws/rooms/{code}/"
    with (
        Socket(url, cookies, ssl=nginx.tls, origin=nginx.url) as host,
        Socket(url, cookies, ssl=nginx.tls, origin="https://elsewhere.test") as stranger,
    ):
        host.expect("state")
        assert stranger.expect("hello")["role"] == "watcher"
        assert stranger.reach(host.move("6S", "a")["seq"])["board"]["cells"][0] == "6S"


def test_a_form_from_another_site_is_refused(visitor):
    assert host_a_game(visitor, headers={"Origin": "https://elsewhere.test"}).status_code == 403


def test_browsers_are_kept_on_https(nginx, visitor):
    assert {cookie.secure for cookie in visitor.cookies.jar} == {True}
    assert "max-age=" in visitor.get("/").headers["strict-transport-security"]
    plain = visitor.get(f"http://localhost:{nginx.plain_port}/rules/")
    assert plain.headers["location"] == f"{nginx.url}/rules/"


@pytest.mark.parametrize("size", [1_500_000, 2_500_000])
def test_an_oversized_import_gets_the_json_error(visitor, size):
    response = visitor.post("/api/games/import", content=b"x" * size)
    assert (response.status_code, response.json()["error"]) == (413, "limit_reached")


def test_the_proxys_log_hides_carry_tokens(nginx, visitor):
    visitor.get("/carry/s3cret/")
    visitor.get("/rules/", headers={"Referer": f"{nginx.url}/carry/s3cret/"})
    visitor.get("/healthz")
    log = (nginx.folder / "freecell.log").read_text()
    assert "/carry/[hidden]/" in log
    assert "s3cret" not in log
