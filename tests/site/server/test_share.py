"""`freecell serve --share`, with a stand-in for cloudflared."""

import signal
import socket
from contextlib import closing
from queue import Queue

import psutil
import pytest

from freecell_site.server import greeting, tunnel
from tests.support.client import Socket
from tests.support.cloudflared import FORWARDED, NAME, URL, StandIn
from tests.support.processes import is_running
from tests.support.server import Server, freecell
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def share(start_server, tmp_path):
    """`share()` is a server whose tunnel is open, and the tunnel's process."""

    def share(*args, **env):
        stand_in = StandIn(tmp_path)
        stand_in.connect()
        server = start_server(args=["--share", *args], env=stand_in.env | env)
        wait_until(lambda: URL in server.logs, "the tunnel's address")
        return server, psutil.Process(stand_in.pid)

    return share


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """Its settings name neither the tunnel's host nor its address, and need not."""
    stand_in = StandIn(tmp_path_factory.mktemp("bin"))
    stand_in.connect()
    env = stand_in.env | {
        "FREECELL_ALLOWED_HOSTS": "den.test",
        "FREECELL_TRUSTED_PROXIES": "none",
        "FREECELL_METRICS_TOKEN": "scrape",
        "FREECELL_RATE_LIMITS": "on",
        "FREECELL_LIMIT_ADDRESS_PLAYERS_PER_HOUR": "5",
    }
    with Server(tmp_path_factory.mktemp("server"), args=["--share"], env=env) as server:
        wait_until(lambda: URL in server.logs, "the tunnel's address")
        server.stand_in = stand_in
        yield server


def invited_to(server):
    """On a new connection, which any worker may take."""
    return server.http.get("/invitation/", headers={"Connection": "close"}).json()["origin"]


def test_it_shares_its_own_port_alone_and_says_once_what_that_means(shared):
    arguments = " ".join(shared.stand_in.arguments)
    assert arguments.startswith(f"tunnel --no-autoupdate --url {shared.url} --metrics 127.0.0.1:")
    assert arguments.endswith("--config /dev/null")
    assert shared.logs.startswith(f"FreeCell Live is at {shared.url}/\n")
    assert shared.logs.count("third party, and anyone who has this address") == 1


def test_a_terminal_gets_the_qr_code(monkeypatch, capsys):
    assert "▄" not in greeting.tunnel_greeting(URL)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "▄" in greeting.tunnel_greeting(URL)


def test_the_host_plays_on_localhost_and_hands_out_the_tunnels_address(shared):
    with shared.lent():
        http = shared.http
        http.get("/")
        form = {"deal": "1", "csrfmiddlewaretoken": http.cookies["csrftoken"]}
        options = {"data": form, "headers": {"Origin": shared.url}, "follow_redirects": True}
        room = http.post("/host/", **options)
        assert {cookie.secure for cookie in http.cookies.jar} == {False}
        assert f'og:image" content="{URL}{room.url.path}board.png' in room.text
        assert f'value="{URL}/carry/' in http.post("/carry/", **options).text
        assert URL not in http.get("/me/").text, "A recovery key outlasts the tunnel."
        assert invited_to(shared) == URL


def test_a_friend_who_comes_through_the_tunnel_plays_with_secure_cookies(shared):
    with shared.lent():
        cookies = shared.http.get("/", headers=FORWARDED).cookies
    assert {cookie.secure for cookie in cookies.jar} == {True}
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
    form = {"deal": "1", "csrfmiddlewaretoken": cookies["csrftoken"]}
    with shared.lent():
        opened = shared.http.post("/host/", data=form, headers=FORWARDED | cookie | {"Origin": URL})
    code = opened.headers["Location"].split("/")[2]
    headers = cookie | {name: value for name, value in FORWARDED.items() if name != "Host"}

    def connect(origin):
        plain = socket.create_connection(("127.0.0.1", shared.port))
        return Socket(f"ws://{NAME}/ws/rooms/{code}/", headers, sock=plain, origin=origin)

    with connect(URL) as host, connect(f"http://{NAME}") as insecure:
        assert insecure.expect("hello")["role"] == "watcher"
        host.expect("state")
        assert insecure.reach(host.move("6S", "a")["seq"])["board"]["cells"][0] == "6S"


def test_plain_http_is_redirected_in_the_tunnel_and_served_on_the_network(shared):
    with shared.lent():
        plain = shared.http.get("/rules/?a=1", headers=FORWARDED | {"X-Forwarded-Proto": "http"})
        assert plain.headers["Location"] == f"{URL}/rules/?a=1"
        assert shared.http.get("/rules/", headers={"Host": "den.test"}).status_code == 200


@pytest.mark.parametrize("path", ["/admin/login/", "/metrics", "/%61dmin/login/"])
def test_the_operators_pages_are_not_shared(shared, path):
    def status(headers):
        token = {"Authorization": "Bearer scrape"}
        return shared.http.get(path, headers=token | headers).status_code

    with shared.lent():
        assert status({}) == 200
        for headers in FORWARDED, FORWARDED | {"Host": "localhost"}, {"Host": f"{NAME.upper()}."}:
            assert status(headers) == 404


def test_each_friend_has_their_own_limits_and_cannot_choose_their_address(shared):
    def sign_up(hops):
        headers = FORWARDED | {"X-Forwarded-For": hops}
        return shared.http.post("/api/players", json={}, headers=headers).status_code

    assert [sign_up(f"10.0.0.{n}, 192.0.2.50") for n in range(6)] == [201] * 5 + [429]
    assert sign_up("192.0.2.51") == 201


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(share, number):
    server, _ = share()
    family = server.family()
    server.process.send_signal(number)
    wait_until(lambda: not any(map(is_running, family)), "the tunnel to end")
    assert "Start again" not in server.logs


def test_every_worker_follows_the_tunnel_and_so_does_one_that_replaces_another(share, redis):
    server, cloudflared = share("--workers=2", REDIS_URL=redis.url)

    def workers():
        return [each for each in server.family() if "freecell_site.server.worker" in each.cmdline()]

    def answers_of_each_worker():
        for other in workers():
            other.suspend()
            yield invited_to(server)
            other.resume()

    assert list(answers_of_each_worker()) == [URL, URL]
    workers()[0].terminate()
    wait_until(lambda: "ended with status" in server.logs and len(workers()) == 2)
    assert list(answers_of_each_worker()) == [URL, URL]
    cloudflared.kill()
    wait_until(lambda: tunnel.DIED in server.logs)
    assert list(answers_of_each_worker()) == [server.url, server.url]


def test_play_goes_on_when_the_tunnel_dies(share):
    server, cloudflared = share()
    player = server.player()
    host = player.join(player.create_room(deal=1)["code"])
    cloudflared.kill()
    wait_until(lambda: server.logs.endswith(f"\n{tunnel.DIED}\n"))
    assert host.move("6S", "a")["seq"] == 2
    assert invited_to(server) == server.url


def test_without_cloudflared_it_says_where_to_get_it_and_serves(start_server, tmp_path):
    server = start_server(args=["--share"], env={"PATH": str(tmp_path)})
    wait_until(lambda: server.logs.endswith(f"\n{tunnel.NOT_INSTALLED}\n"))
    assert invited_to(server) == server.url


@pytest.mark.parametrize(
    ("script", "patience", "more"),
    [
        ("echo hello; echo no route >&2; exit 1", PATIENCE, " cloudflared said: 'no route'"),
        (None, 0.5, ""),
    ],
    ids=["it fails", "it never gets a name"],
)
def test_a_tunnel_that_does_not_open_is_one_line(script, patience, more, tmp_path, monkeypatch):
    stand_in, said, addresses = StandIn(tmp_path, script), Queue(), []
    monkeypatch.setenv("PATH", stand_in.env["PATH"])
    monkeypatch.setattr(tunnel, "OPENING_SECONDS", patience)
    before = psutil.Process().children()
    tried = tunnel.Tunnel("http://127.0.0.1:1", on_address=addresses.append, say=said.put)
    with closing(tried):
        tried.open()
        assert said.get(timeout=PATIENCE) == tunnel.NOT_OPENED + more
        assert set(psutil.Process().children()) <= set(before)
    assert not any(addresses)


@pytest.mark.parametrize(
    ("name", "value"), [("FREECELL_DEBUG", "on"), ("FREECELL_PUBLIC_URL", "https://cards.test")]
)
def test_a_setting_that_cannot_be_shared_is_one_line(name, value, tmp_path):
    env = {name: value, "PATH": str(tmp_path)}
    result = freecell("serve", "--share", "--port=0", data_dir=tmp_path, env=env)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"Unset {name}" in result.stderr
