"""A race's page before there is anything to replay, and the room that Race this game opens."""

import pytest
from django.test import Client

from games.actions.rooms.hosting import replace_link
from games.identity.credentials import COOKIE
from games.identity.people import Person
from games.models import Game, Room
from tests.rooms.test_pages import opening

pytestmark = pytest.mark.django_db(transaction=True)


def post(client, path, **body):
    return client.post(path, body, content_type="application/json").json()


@pytest.fixture
def room(client):
    made = post(client, "/api/rooms", deal=617, variant="klondike")
    client.cookies[COOKIE] = made["token"]
    return made


def test_the_page_of_a_race_that_has_not_run_gives_away_neither_deal_nor_room(client, room):
    race = post(client, f"/api/rooms/{room['code']}/races", deal=987654321)["id"]
    before = Client().get(f"/races/{race}/").text
    post(client, f"/api/races/{race}/end")
    after = Client().get(f"/races/{race}/").text
    assert 'og:description" content="This race has yet to start."' in before
    assert 'og:description" content="This race was called off."' in after
    assert "987654321" not in before + after
    assert room["code"] not in before + after
    assert client.get("/races/nowhere/").status_code == 404


def test_a_racer_is_shown_the_way_to_the_room_until_its_link_is_replaced(client, room):
    race = post(client, f"/api/rooms/{room['code']}/races", deal=1)["id"]
    racer = Client()
    racer.cookies[COOKIE] = post(racer, "/api/players")["token"]
    post(racer, f"/api/races/{race}/join")
    post(client, f"/api/races/{race}/start")
    assert room["code"] in racer.get(f"/races/{race}/").text

    post(client, f"/api/races/{race}/end")
    saved = Room.objects.get(code=room["code"])
    replace_link(saved.id, Person.guest(room["token"]))
    assert "/r/" not in racer.get(f"/races/{race}/").text
    assert "/r/" in client.get(f"/races/{race}/").text


def test_racing_a_game_deals_its_cards_and_outlasts_its_deletion(client, room):
    rival = room["state"]["game"]
    assert client.get(f"/g/{rival}/race/").url == f"/g/{rival}/"
    path = client.post(f"/g/{rival}/race/").url
    page = opening(client.get(path))
    assert page["rival"]["game"] == rival
    for field in ("variant", "deal", "board"):
        assert page["state"][field] == room["state"][field]

    assert client.delete(f"/api/games/{rival}").status_code == 204
    assert opening(client.get(path))["rival"] is None
    assert Game.objects.filter(id=page["state"]["game"]).exists()
