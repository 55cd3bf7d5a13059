"""The room's page, overlay and QR code, as the server sends them."""

import io
import json
import re

import pytest
import segno

from games.identity.credentials import COOKIE

pytestmark = pytest.mark.django_db(transaction=True)

HOSTILE = '"><script>f()</script>'


@pytest.fixture
def room(client):
    """`client` is its host's browser."""
    body = {"deal": 617, "title": HOSTILE}
    made = client.post("/api/rooms", body, content_type="application/json").json()
    client.cookies[COOKIE] = made["token"]
    return made | {"path": f"/r/{made['code']}/"}


def opening(response):
    return json.loads(re.search(r'id="opening"[^>]*>(.*?)</script>', response.text)[1])


def test_the_page_carries_the_state_and_the_visitors_role(client, room):
    hosts = opening(client.get(room["path"]))
    assert (hosts["role"], hosts["state"]["board"]) == ("host", room["state"]["board"])
    client.cookies.clear()
    response = client.get(room["path"])
    assert opening(response)["role"] == "watcher"
    assert "private" in response["Cache-Control"]


def test_the_overlay_treats_its_host_as_a_watcher_and_alone_may_be_framed(client, room):
    overlay, page = client.get(f"{room['path']}overlay/"), client.get(room["path"])
    assert opening(overlay)["role"] == "watcher"
    assert "csrf" not in overlay.text
    assert ("X-Frame-Options" in overlay, "X-Frame-Options" in page) == (False, True)


def test_a_posted_link_unfolds_into_the_title_as_text_and_a_picture_of_the_board(client, room):
    page = client.get(room["path"]).text
    assert HOSTILE not in page
    assert 'og:title" content="&quot;&gt;&lt;script&gt;' in page
    picture = re.search('og:image" content="http://testserver(.*?)"', page)[1]
    assert client.get(picture)["Content-Type"] == "image/png"


def test_a_code_in_lower_case_leads_to_the_room(client, room):
    assert client.get(room["path"].lower())["Location"] == room["path"]


@pytest.mark.parametrize("path", ["/r/22222AAAAA/", "/r/%00/", "/r/x/overlay/", "/r/x/qr.svg"])
def test_an_unknown_room_says_what_may_have_happened(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "may have replaced the link" in response.text


@pytest.mark.parametrize(
    ("host", "lan", "public", "origin", "reach"),
    [
        ("localhost:8000", "", "", "http://localhost:8000", "machine"),
        ("[::1]:8000", "", "", "http://[::1]:8000", "machine"),
        ("0.0.0.0:8000", "http://lan.test:8000", "", "http://lan.test:8000", "network"),
        ("den.test:8000", "http://lan.test:8000", "", "http://den.test:8000", "anyone"),
        ("localhost:8000", "", "https://cards.test", "https://cards.test", "anyone"),
    ],
)
def test_the_invitation_and_its_qr_code_use_an_address_that_friends_can_open(
    client, room, settings, host, lan, public, origin, reach
):
    settings.FREECELL_LAN_URL, settings.FREECELL_PUBLIC_URL = lan, public
    page = client.get(room["path"], headers={"Host": host})
    assert opening(page)["invitation"] == {"origin": origin, "reach": reach}

    expected = io.BytesIO()
    segno.make_qr(origin + room["path"]).save(expected, kind="svg")
    [modules] = re.findall(rb' d="(.*?)"', expected.getvalue())
    assert modules in client.get(f"{room['path']}qr.svg", headers={"Host": host}).content
