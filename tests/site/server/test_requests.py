import socket
from ipaddress import ip_network

import psutil
import pytest

from freecell_site.server.proxies import believed_headers, client_address, is_secure
from games.limits.definitions import Limits
from tests.support.waiting import PATIENCE

LIMITS = Limits()
PROXIES = [ip_network("10.0.0.0/8")]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/api/rooms", LIMITS.request_bytes),
        ("/api/games/import?deal=1", LIMITS.import_bytes),
        ("/import/", LIMITS.import_bytes + LIMITS.request_bytes),
    ],
)
def test_a_body_may_reach_its_limit_and_not_pass_it(probe, path, limit, chunked):
    def post(size):
        return probe.http.post(path, content=iter([b"x" * size]) if chunked else b"x" * size)

    assert post(limit).json()["size"] == limit
    refused = post(limit + 1)
    assert (refused.status_code, refused.json()["error"]) == (413, "limit_reached")
    assert f"{min(limit, LIMITS.import_bytes):,} bytes" in refused.json()["message"]


def test_a_client_that_sends_everything_first_gets_its_413_and_costs_no_memory(probe):
    before = psutil.Process(probe.pid).memory_info().rss
    megabytes = (b"x" * 1_000_000 for _ in range(60))
    response = probe.http.post("/", content=megabytes, headers={"Content-Length": "60000000"})
    assert response.status_code == 413
    assert psutil.Process(probe.pid).memory_info().rss - before < 10_000_000


def test_a_declared_length_is_refused_before_the_body_is_sent(probe):
    with socket.create_connection(("127.0.0.1", probe.port), timeout=PATIENCE) as connection:
        connection.sendall(
            b"POST / HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 999999\r\n\r\n"
        )
        assert connection.recv(1000).startswith(b"HTTP/1.1 413 ")


def test_a_client_cannot_choose_the_root_path(probe):
    headers = {"Daphne-Root-Path": "/elsewhere"}
    assert probe.http.get("/", headers=headers).json()["root_path"] == ""
    assert probe.client().connect("any", headers=headers).expect("hello")["root_path"] == ""


def test_requests_and_sockets_get_the_address_that_a_trusted_proxy_saw(probe):
    headers = {"X-Forwarded-For": "192.0.2.1, 192.0.2.7", "X-Forwarded-Proto": "https"}
    seen = probe.http.get("/", headers=headers).json()
    assert (seen["client"][0], seen["scheme"]) == ("192.0.2.7", "https")
    assert probe.client().connect("any", headers=headers).expect("hello")["client"] == "192.0.2.7"


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.9", ["192.0.2.1"], "192.0.2.9"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.1, 192.0.2.2, 10.0.0.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.1", "192.0.2.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.1, nonsense"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["2001:DB8::1"], "2001:db8::1"),
        ("::ffff:192.0.2.9", [], "192.0.2.9"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_a_proxy(peer, forwarded, client):
    headers = [(b"x-forwarded-for", value.encode()) for value in forwarded]
    assert client_address(peer, headers, PROXIES) == client


HTTPS, HTTP = {"x-forwarded-proto": "https"}, {"x-forwarded-proto": "http"}
FORWARDED = {"x-forwarded-for": "192.0.2.1"}


@pytest.mark.parametrize(
    ("public_url", "peer", "host", "said", "secure"),
    [
        ("", "10.0.0.1", "cards.test", HTTPS, True),
        ("", "192.0.2.9", "cards.test", HTTPS, False),
        ("https://cards.test", "192.0.2.9", "cards.test", HTTP, True),
        ("https://cards.test", "10.0.0.1", "www.cards.test", {}, True),
        ("https://cards.test", "10.0.0.1", "cards.test", HTTP, False),
        ("https://cards.test", "10.0.0.1", "localhost:8000", {}, False),
        ("https://cards.test", "10.0.0.1", "localhost:8000", FORWARDED, True),
        ("https://cards.test", "192.0.2.9", "localhost:8000", FORWARDED | HTTPS, False),
        ("https://localhost:8443", "10.0.0.1", "localhost:8443", {}, True),
    ],
)
def test_the_scheme_is_what_a_trusted_proxy_says_or_else_the_public_one_but_for_localhost(
    public_url, peer, host, said, secure
):
    headers = [(name.encode(), value.encode()) for name, value in (said | {"host": host}).items()]
    assert is_secure(believed_headers(peer, headers, PROXIES), public_url) is secure


def test_a_length_of_thousands_of_digits_is_a_400(probe):
    with socket.create_connection(("127.0.0.1", probe.port), timeout=PATIENCE) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: %s\r\n\r\n" % (b"9" * 5000))
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize(
    ("content_type", "fields"),
    [("a/b; c*=unheard-of''%41", 1), ("a/b; charset=latin-1", 1001), ("a/b", 1001)],
)
def test_a_content_type_or_query_that_cannot_be_read_is_a_400(server, content_type, fields):
    path = "/api/games/any/events?" + "a=1&" * fields
    answer = server.http.get(path, headers={"Content-Type": content_type})
    assert (answer.status_code, answer.json()["error"]) == (400, "bad_message")


@pytest.mark.parametrize(
    ("content_type", "status"),
    [
        ("application/x-www-form-urlencoded; charset=UTF-8", 302),
        ("application/x-www-form-urlencoded; charset=ISO-8859-1", 400),
        ("application/x-www-form-urlencoded; charset=hex", 400),
        ("multipart/form-data; boundary=b; charset=hex", 400),
    ],
)
def test_a_form_is_read_only_in_utf_8(server, content_type, status):
    form = {"csrfmiddlewaretoken": server.http.get("/").cookies["csrftoken"]}
    answer = server.http.post("/host/", data=form, headers={"Content-Type": content_type})
    assert answer.status_code == status
