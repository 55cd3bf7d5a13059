import logging
import sys

import pytest

from freecell_site.logs import Formatter
from tests.support.waiting import wait_until


def logged(message, exc_info=None):
    return Formatter().format(logging.makeLogRecord({"msg": message, "exc_info": exc_info}))


@pytest.mark.parametrize(
    "message",
    [
        "GET /carry/s3cret/ 200",
        "Referer 'https://cards.test/carry/s3cret/' is wrong",
        "authorization: bearer s3cret",
        "Cannot reach redis://:s3cret@localhost:6379",
    ],
)
def test_secrets_are_hidden(message):
    assert "s3cret" not in logged(message)
    assert "[hidden]" in logged(message)


def test_a_users_text_cannot_begin_a_line_or_steer_a_terminal():
    forged = "Zoë\n2026 ERROR forged\r\x1b[2J\u2028\x85"
    assert logged(forged).endswith(r"Zoë\n2026 ERROR forged\r\x1b[2J\u2028\x85")
    try:
        raise ValueError(forged)
    except ValueError:
        _, *rest = logged("It failed", sys.exc_info()).splitlines()
    assert "    2026 ERROR forged" + r"\r\x1b[2J\u2028\x85" in rest
    assert all(line.startswith("    ") for line in rest)


def test_even_the_fullest_log_holds_no_token(start_server):
    server = start_server(env={"FREECELL_LOG_LEVEL": "debug"})
    host = server.player()
    host.join(host.create_room(deal=1)["code"]).move("6S", "a")
    link = host.call("POST", "/api/me/links")["url"]
    server.http.get(link)
    assert server.http.post(link).status_code == 403
    server.http.get("/rules/")
    wait_until(lambda: "127.0.0.1 GET /rules/ 200" in server.logs)
    assert "GET /carry/[hidden]/ 200" in server.logs
    for secret in (host.token, link.split("/")[-2], *server.http.cookies.values()):
        assert secret not in server.logs
