import json
from dataclasses import replace

import pytest
from django.test import Client

from games import rules
from games.actions.play.commands import play
from games.models import Player, Room
from games.protocol.commands import MakeMove
from games.rules.deal_tables import winnable_deals
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db


def hosted(client, **form):
    """The game that posting the form lands on."""
    response = client.post("/host/", form)
    assert response.status_code == 302, response.text
    return Room.objects.get(code=response.url.split("/")[2]).event.game


def game_after_one_move():
    host = new_person()
    game = saved_game(host, "playing", nodes=1)
    play(game.room_id, host, MakeMove(type="move", id="1", seq=1, card="6S", to="a"))
    return game


@pytest.mark.parametrize("typed", ["11982", "#11982", "11,982", " 11 982 ", "ms11982"])
def test_a_deal_is_hosted_however_its_number_is_typed(client, typed):
    assert hosted(client, deal=typed).deal == 11982


def test_a_blank_number_hosts_a_random_deal_for_this_browser(client):
    game = hosted(client, deal=" ")
    assert 1 <= game.deal <= 1_000_000
    assert game.deal not in IMPOSSIBLE_DEALS
    assert f"/r/{game.room.code}/" in client.get("/").text
    assert game.room.code not in Client().get("/").text


def test_any_deal_need_not_be_one_that_is_known_to_be_winnable(client):
    table = set(winnable_deals("pyramid"))
    assert hosted(client, variant="pyramid").deal in table
    assert {hosted(client, variant="pyramid", any_deal="on").deal for _ in range(4)} - table


@pytest.mark.parametrize("typed", ["0", "-3", "6.17", "8589934592", "six", "9" * 5000, "\0"])
def test_a_bad_number_is_explained_and_opens_nothing(client, typed):
    response = client.post("/host/", {"deal": typed})
    assert response.status_code == 400
    assert "A deal is a whole number from 1 to 8,589,934,591." in response.text
    assert not Player.objects.exists()


def test_playing_from_a_position_hosts_that_board(client):
    game = hosted(client, game=game_after_one_move().id, at=2)
    assert game.deal is None
    assert game.start == rules.play(rules.deal(1), rules.Move("6S", "a")).board


@pytest.mark.parametrize(
    "board",
    [
        "{",
        "[]",
        json.dumps(rules.deal(1).to_data() | {"cells": ["AS", None, None, None]}),
        json.dumps(
            {"columns": [[]] * 8, "cells": [None] * 4, "foundations": dict.fromkeys("CDHS", 13)}
        ),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_and_opens_nothing(client, board):
    assert client.post("/host/", {"board": board}).status_code == 400
    assert not Player.objects.exists()


def test_playing_from_the_start_keeps_the_deals_number(client):
    assert hosted(client, game=game_after_one_move().id, at=1).deal == 1


@pytest.mark.parametrize("at", ["3", "0", "-1", "x", "²", "9" * 10, "9" * 5000])
def test_playing_from_a_position_that_does_not_exist_is_refused(client, at):
    response = client.post("/host/", {"game": game_after_one_move().id, "at": at})
    assert (response.status_code, Room.objects.count()) == (404, 1)


def test_hosting_stops_at_the_room_quota(settings):
    settings.FREECELL_RATE_LIMITS = True
    settings.FREECELL_LIMITS = replace(settings.FREECELL_LIMITS, address_rooms_per_hour=1)
    browser = Client(REMOTE_ADDR="192.0.2.41")
    hosted(browser)
    response = browser.post("/host/", {"room_offered": ""})
    assert (response.status_code, Room.objects.count()) == (429, 1)
    assert "1 new rooms an hour" in response.text
    assert int(response["Retry-After"]) > 0


def test_a_form_from_another_site_hosts_nothing():
    response = Client(enforce_csrf_checks=True).post("/host/")
    assert (response.status_code, Room.objects.count()) == (403, 0)
    assert "reload the page" in response.text


@pytest.mark.parametrize("form", ["{}", " {} ", "http://cards.test:8000/r/{}/?x=1", "/R/{}"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_room_is_found_by_its_code_or_link_in_any_case(client, form, case):
    code = saved_game(new_person()).room.code
    assert client.get("/join/", {"code": form.format(case(code))}).url == f"/r/{code}/"


@pytest.mark.parametrize(
    ("typed", "status", "message"),
    [("abc", 400, "ten letters and digits"), ("ABCDEFGHJK", 404, "no room with that code")],
)
def test_a_wrong_room_code_is_explained_beside_what_was_typed(client, typed, status, message):
    response = client.get("/join/", {"code": typed})
    assert response.status_code == status
    assert message in response.text
    assert f'value="{typed}"' in response.text


def test_the_join_box_takes_a_device_link_and_stays_on_this_site(client, db):
    typed = " https://elsewhere.test/carry/Ab_c-9/ "
    assert client.get("/join/", {"code": typed})["Location"] == "/carry/Ab_c-9/"
