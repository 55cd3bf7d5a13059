"""deploy/Caddyfile in front of a server that has been told nothing of it."""

import httpx
import psutil
import pytest

from tests.support.caddy import Caddy
from tests.support.client import Socket
from tests.support.processes import free_port
from tests.support.server import Server
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    env = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_PLAYERS_PER_HOUR": "3"}
    with (
        Server(tmp_path_factory.mktemp("server"), env=env) as server,
        Caddy(tmp_path_factory.mktemp("caddy"), server.port) as caddy,
    ):
        yield caddy


def visit(caddy, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=caddy.tls, local_address=address)
    options = {"transport": transport, "trust_env": False, "timeout": PATIENCE}
    return httpx.Client(base_url=caddy.url, headers={"Origin": caddy.url}, **options)


def test_a_game_is_hosted_played_and_watched_over_tls(caddy):
    with visit(caddy) as visitor:
        visitor.get("/")
        token = visitor.cookies["csrftoken"]
        form = {"deal": "1", "csrfmiddlewaretoken": token}
        room = visitor.post("/host/", data=form, follow_redirects=True).raise_for_status()
        renamed = visitor.patch("/api/me", json={"name": "Ann"}, headers={"X-CSRFToken": token})
        assert renamed.json()["name"] == "Ann"
        assert visitor.get("/invitation/").json()["origin"] == caddy.url
    assert f'og:image" content="{room.url}board.png' in room.text
    assert {cookie.secure for cookie in visitor.cookies.jar} == {True}
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())}
    url = f"wss://localhost:{caddy.port}/ws/rooms/{room.url.path.split('/')[2]}/"
    with (
        Socket(url, cookies, ssl=caddy.tls, origin=caddy.url) as host,
        Socket(url, {}, ssl=caddy.tls, origin=caddy.url) as watcher,
    ):
        host.expect("state")
        assert watcher.reach(host.move("6S", "a")["seq"])["board"]["cells"][0] == "6S"


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux has many loopback addresses.")
def test_each_visitor_has_their_own_limits_and_cannot_choose_their_address(caddy):
    def sign_up(address, claimed):
        with visit(caddy, address) as visitor:
            headers = {"X-Forwarded-For": claimed}
            return visitor.post("/api/players", json={}, headers=headers).status_code

    assert [sign_up("127.0.0.2", f"192.0.2.{n}") for n in range(4)] == [201, 201, 201, 429]
    assert sign_up("127.0.0.3", "127.0.0.2") == 201


def test_the_tests_caddy_listens_on_one_loopback_port(caddy):
    sockets = psutil.Process(caddy.pid).net_connections()
    assert [each.laddr for each in sockets if not each.raddr] == [("127.0.0.1", caddy.port)]


def test_while_the_server_is_down_pages_ask_again_and_the_log_hides_device_links(tmp_path):
    with Caddy(tmp_path, free_port()) as caddy, visit(caddy) as visitor:
        visitor.get("/carry/s3cret/")
        visitor.get("/join/", params={"code": f"{caddy.url}/carry/s3cret/"})
        api, page = visitor.post("/api/rooms", json={}), visitor.get("/rules/")
        wait_until(lambda: "/rules/" in caddy.logs)
    assert "s3cret" not in caddy.logs
    assert (page.status_code, page.headers["Content-Type"]) == (503, "text/html")
    assert '<meta http-equiv="refresh" content="3">' in page.text
    assert (api.status_code, api.json()["error"]) == (503, "unavailable")
    assert api.headers["Retry-After"] == "3"
