"""deploy/nginx.conf, run as it is shipped but for its ports and paths."""

import httpx
import pytest

from tests.support.client import Socket
from tests.support.nginx import Nginx
from tests.support.processes import free_port
from tests.support.server import Server
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    nginx = Nginx(tmp_path_factory.mktemp("nginx"))
    env = {"FREECELL_PUBLIC_URL": nginx.url, "FREECELL_RATE_LIMITS": ""}
    env["FREECELL_ALLOWED_HOSTS"] = "192.0.2.7, WWW.cards.test"
    with Server(tmp_path_factory.mktemp("server"), env=env) as server:
        nginx.server, nginx.upstream = server, server.port
        with nginx:
            yield nginx


@pytest.fixture
def visitor(nginx):
    options = {"verify": nginx.tls, "trust_env": False, "timeout": 60}
    with httpx.Client(base_url=nginx.url, headers={"Origin": nginx.url}, **options) as client:
        client.get("/")
        yield client


def cookies_of(visitor):
    return "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())


def host_a_game(visitor, **options):
    form = {"deal": "1", "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    return visitor.post("/host/", data=form, **options)


def test_a_form_opens_a_room_and_its_cookie_plays_over_a_secure_socket(nginx, visitor):
    code = host_a_game(visitor, follow_redirects=True).url.path.split("/")[2]
    assert visitor.get(f"/api/rooms/{code}").json()["url"] == f"{nginx.url}/r/{code}/"
    cookies = {"Cookie": cookies_of(visitor)}
    url = f"wss://localhost:{nginx.port}/ws/rooms/{code}/"
    with (
        Socket(url, cookies, ssl=nginx.socket_tls, origin=nginx.url) as host,
        Socket(url, cookies, ssl=nginx.socket_tls, origin="https://elsewhere.test") as stranger,
    ):
        host.expect("state")
        assert stranger.expect("hello")["role"] == "watcher"
        assert stranger.reach(host.move("6S", "a")["seq"])["board"]["cells"][0] == "6S"


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_the_host_still_plays_on_localhost_and_takes_their_identity_to_the_public_name(
    nginx, visitor, name
):
    here = f"http://{name}:{nginx.server.port}"
    with httpx.Client(base_url=here, headers={"Origin": here}, trust_env=False) as local:
        local.get("/")
        code = host_a_game(local).headers["Location"].split("/")[2]
        assert {cookie.secure for cookie in local.cookies.jar} == {False}
        url = f"{here.replace('http', 'ws')}/ws/rooms/{code}/"
        with Socket(url, {"Cookie": cookies_of(local)}, origin=here) as socket:
            assert socket.expect("hello")["role"] == "host"
        made = local.post("/api/me/links", headers={"X-CSRFToken": local.cookies["csrftoken"]})
    link = made.json()["url"]
    assert link.startswith(f"{nginx.url}/carry/")
    visitor.post(link, data={"csrfmiddlewaretoken": visitor.cookies["csrftoken"]})
    assert f"/r/{code}/" in visitor.get("/").text


def test_a_form_from_another_site_is_refused(visitor):
    assert host_a_game(visitor, headers={"Origin": "https://elsewhere.test"}).status_code == 403


def test_browsers_are_kept_on_https(nginx, visitor):
    assert {cookie.secure for cookie in visitor.cookies.jar} == {True}
    assert "max-age=" in visitor.get("/").headers["strict-transport-security"]
    plain = visitor.get(f"http://localhost:{nginx.plain_port}/rules/")
    assert plain.headers["location"] == f"{nginx.url}/rules/"


@pytest.mark.parametrize("size", [11_000_000, 12_000_000])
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


def test_the_proxys_error_log_hides_carry_tokens_while_the_server_is_down(tmp_path):
    nginx = Nginx(tmp_path)
    nginx.upstream = free_port()
    with nginx, httpx.Client(base_url=nginx.url, verify=nginx.tls, trust_env=False) as visitor:
        assert visitor.get("/carry/s3cret/").status_code == 503
        assert visitor.get("/join/", params={"code": "/carry/s3cret/"}).status_code == 503
        assert visitor.post("/carry/s3cret/", content=b"x" * 20_000_000).status_code == 413
        assert visitor.get("/rules/").status_code == 503
        wait_until(lambda: "GET /rules/" in nginx.logs)
    assert "s3cret" not in nginx.logs


def test_while_the_server_is_down_pages_ask_again_and_programs_get_the_json_error(tmp_path):
    nginx = Nginx(tmp_path)
    nginx.upstream = free_port()
    with nginx, httpx.Client(base_url=nginx.url, verify=nginx.tls, trust_env=False) as visitor:
        pages = [visitor.get("/r/abc/"), visitor.post("/host/")]
        api = visitor.post("/api/rooms", json={})
    for page in pages:
        assert (page.status_code, page.headers["Content-Type"]) == (503, "text/html")
        assert '<meta http-equiv="refresh" content="3">' in page.text
    assert (api.status_code, api.json()["error"]) == (503, "unavailable")
    assert api.headers["Retry-After"] == "3"


def test_browsers_are_told_to_keep_a_carry_token_out_of_referer(visitor):
    assert visitor.get("/carry/s3cret/").headers["referrer-policy"] == "strict-origin"


def test_a_second_name_is_served_once_it_is_allowed(nginx, visitor):
    def request(method, path, name, **options):
        headers = {"Host": name, "Origin": f"https://{name}", "Cookie": cookies_of(visitor)}
        return visitor.request(method, path, headers=headers, **options)

    form = {"deal": "1", "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    assert request("POST", "/host/", "www.cards.test", data=form).is_redirect
    page, api = (request("GET", path, "other.test") for path in ("/", "/api/me"))
    assert (page.status_code, api.status_code, api.json()["error"]) == (400, 400, "bad_message")
    for said in (page.text, api.json()["message"], nginx.server.logs):
        assert "other.test" in said
        assert "FREECELL_PUBLIC_URL" in said
        assert "FREECELL_ALLOWED_HOSTS" in said
    assert nginx.server.logs.count("other.test") == 1


@pytest.mark.parametrize(
    ("host_line", "arrives_as"),
    [("", "https://freecell"), ("proxy_set_header Host $host;", "https://localhost")],
    ids=["host lost", "port lost"],
)
def test_a_proxy_that_changes_the_address_is_named_by_forms_the_api_sockets_and_the_log(
    server, tmp_path, host_line, arrives_as
):
    nginx = Nginx(tmp_path, {"proxy_set_header Host $host;": host_line})
    nginx.upstream = server.port
    code = server.player().create_room()["code"]
    options = {"verify": nginx.tls, "trust_env": False, "headers": {"Origin": nginx.url}}
    with nginx, httpx.Client(base_url=nginx.url, **options) as visitor:
        visitor.get("/")
        url = f"wss://localhost:{nginx.port}/ws/rooms/{code}/"
        cookies = {"Cookie": cookies_of(visitor)}
        with Socket(url, cookies, ssl=nginx.socket_tls, origin=nginx.url) as socket:
            told = [socket.expect("warning")["message"], server.logs]
        form, api = host_a_game(visitor), visitor.post("/api/rooms", json={})
    assert (form.status_code, api.status_code) == (403, 403)
    for said in (*told, form.text, api.json()["message"]):
        assert f"at {nginx.url}, but its request reached the server as {arrives_as}," in said
        assert "FREECELL_PUBLIC_URL is not set" in said
