import re

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Player
from games.templatetags.figures import clock
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db

HOSTILE = "\"'><img src=x>{{7}}"


def listed(response):
    return re.findall(r'data-delete-game="(\w+)"', response.text)


def pages_about(game):
    return ["/", "/games/", "/deals/1/", f"/g/{game.id}/", f"/g/{game.id}/embed/"]


def test_my_games_are_paged_newest_first_and_keep_their_filter(client):
    me = new_person(browser=client)
    wins = [saved_game(me).id for _ in range(21)][::-1]
    lost = saved_game(me, "unfinished").id
    first_page = client.get("/games/?result=won")
    assert listed(first_page) == wins[:20]
    assert "?result=won&amp;page=2" in first_page.text
    assert listed(client.get("/games/?result=won&page=2")) == wins[20:]
    assert listed(client.get("/games/?result=unfinished")) == [lost]


@pytest.mark.parametrize(
    "query", ["page=0", "page=x", f"page={'9' * 30}", "result=%00", "rooms=-1"]
)
def test_a_nonsensical_page_or_filter_still_lists_my_games(client, query):
    game = saved_game(new_person(browser=client))
    assert listed(client.get(f"/games/?{query}")) == [game.id]


def test_a_private_game_and_its_room_are_listed_to_nobody_else(client):
    host = new_person()
    private, public = saved_game(host), saved_game(host, public=True, clock=999_000)
    seen = "".join(client.get(path).text for path in ("/", "/games/", "/deals/1/"))
    assert public.id in seen
    assert private.id not in seen
    assert private.room.code not in seen


def test_a_deals_page_names_the_program_that_deals_the_same_cards(client):
    assert "game 1000000 in Microsoft FreeCell" in client.get("/deals/1000000/").text
    assert "game 1000001 in FreeCell Pro" in client.get("/deals/1000001/").text
    assert "The same cards" not in client.get("/deals/1/?variant=pyramid").text


def test_a_deals_page_shows_the_servers_time_whatever_the_clock_said(client):
    saved_game(new_person(), public=True, clock=0, seconds=247)
    page = client.get("/deals/1/").text
    assert ">4:07<" in page
    assert ">0:00<" not in page


def test_a_replay_links_to_a_private_room_only_for_its_host(client):
    game = saved_game(new_person(browser=client), "playing")
    assert game.room.code in client.get(f"/g/{game.id}/").text
    assert game.room.code not in client.get(f"/g/{game.id}/embed/").text
    assert game.room.code not in Client().get(f"/g/{game.id}/").text


def test_names_and_titles_stay_text(client):
    game = saved_game(new_person(HOSTILE, browser=client), public=True, title=HOSTILE)
    pages = [client.get(path).text for path in pages_about(game)]
    offer = client.post("/carry/")
    pages += [offer.text, Client().get(offer.context["link"]).text]
    pages += [client.post("/host/", {"deal": HOSTILE}).text]
    assert not [page for page in pages if "<img src=x>" in page]
    assert sum("&lt;img src=x&gt;" in page for page in pages) == len(pages) - 1


def test_a_page_takes_no_more_queries_for_more_games(client):
    me = new_person(browser=client)
    game = saved_game(me, public=True)

    def queries_for_each_page():
        counts = []
        for path in pages_about(game):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            counts.append(len(queries))
        return counts

    client.get("/games/")  # A day's first request notes that the device is in use.
    few = queries_for_each_page()
    for _ in range(5):
        saved_game(me, public=True)
        saved_game(new_person(), public=True, assisted=True)
    assert queries_for_each_page() == few


def test_reading_pages_writes_no_player(client):
    game = saved_game(new_person())
    for path in [*pages_about(game), "/rules/"]:
        assert client.get(path).status_code == 200
    assert Player.objects.count() == 1


def test_only_the_embed_may_be_framed(client):
    game = saved_game(new_person())
    framable = [
        path
        for path in pages_about(game)
        if "frame-ancestors" not in client.get(path)["Content-Security-Policy"]
    ]
    assert framable == [f"/g/{game.id}/embed/"]
    assert "csrf" not in client.get(framable[0]).text


def test_a_replays_link_unfurls_with_its_result_and_picture(client, settings):
    settings.FREECELL_PUBLIC_URL = "https://cards.test"
    game = saved_game(new_person("Ann"), deal=617, moves=71, clock=247_000)
    page = client.get(f"/g/{game.id}/", secure=True).text
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert tags["title"] == "Deal 617: a FreeCell replay"
    assert tags["description"] == "Won in 71 moves and 4:07. Hosted by Ann."
    assert tags["image"] == f"https://cards.test/g/{game.id}/board.png?at=1"


def test_a_deal_has_one_address(client):
    assert client.get("/deals/ms11,982/").url == "/deals/11982/"
    assert client.get("/deals/8589934591/").status_code == 200


@pytest.mark.parametrize(
    ("path", "help"),
    [
        ("/deals/0/", "from 1 to 8,589,934,591"),
        ("/deals/8589934592/", "from 1 to 8,589,934,591"),
        ("/g/2222222222222222/", "may have been deleted"),
        ("/g/%00/embed/", "may have been deleted"),
        ("/r/ABCDEFGHJK/", "no room"),
        ("/nowhere/", "whole link was copied"),
    ],
)
def test_a_wrong_address_gets_a_helpful_page(client, path, help):
    response = client.get(path)
    assert response.status_code == 404
    assert help in response.text
    assert "Go to the home page" in response.text


def test_the_server_error_page_needs_no_request():
    assert "Try again in a moment" in render_to_string("500.html")


def test_a_clock_shows_hours_only_when_it_has_them():
    assert [clock(ms) for ms in (0, 59_999, 247_000, 3_847_000)] == [
        "0:00",
        "0:59",
        "4:07",
        "1:04:07",
    ]
