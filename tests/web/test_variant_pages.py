"""Lists, statistics and deal pages keep the games apart."""

import json
import re

import pytest
from django.utils.html import strip_tags

from games.models import Room
from games.rules import label
from games.rules.registry import VARIANTS
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db


def listed(response):
    return re.findall(r'data-delete-game="(\w+)"', response.text)


@pytest.fixture
def games(client):
    me = new_person(browser=client)
    names = ("freecell", "klondike3", "pyramid")
    return {n: saved_game(me, public=True, variant=n, moves=len(n)) for n in names}


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", ["freecell", "klondike3", "pyramid"]),
        ("?variant=freecell", ["freecell"]),
        ("?variant=pyramid", ["pyramid"]),
        ("?variant=klondike", []),
    ],
)
def test_the_api_lists_every_variant_unless_one_is_asked_for(client, games, query, names):
    rooms = client.get(f"/api/rooms{query}").json()["rooms"]
    assert sorted(room["state"]["variant"] for room in rooms) == names
    record = client.get(f"/api/games/export{query}").json()
    assert [game["variant"] for game in record["games"]] == names
    own = client.get(f"/api/me/games{query}").json()["games"]
    assert sorted(game["variant"] for game in own) == names


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/rooms", 400),
        ("/api/games/export", 400),
        ("/games/", 404),
        ("/deals/1/", 404),
        ("/deals/1/board.png", 404),
    ],
)
def test_an_unknown_game_is_refused_with_the_names_of_the_others(client, games, path, status):
    response = client.get(f"{path}?variant=yukon")
    assert response.status_code == status
    assert "freecell, klondike, klondike3" in response.text


def test_my_games_lists_and_names_every_game_and_counts_each_apart(client, games):
    everything = client.get("/games/")
    assert listed(everything) == [game.id for game in games.values()][::-1]
    assert "Deal 1 Klondike, turn three" in strip_tags(everything.text)
    assert len(client.get("/games/export/", follow=True).json()["games"]) == len(games)
    counted = [(each.name, f.wins, f.shortest) for each, f in everything.context["statistics"]]
    assert counted == [(name, 1, game) for name, game in games.items()]

    pyramid = client.get("/games/?variant=pyramid")
    assert listed(pyramid) == [games["pyramid"].id]
    assert '<dd id="fewest-moves">7</dd>' in pyramid.text


def test_a_deals_page_has_only_its_own_games_wins_and_links(client, games):
    for name, game in games.items():
        page = client.get(f"/deals/1/?variant={name}")
        assert (page.context["wins"], listed(page)) == ([game], [game.id])
        assert page.context["position"] == {"variant": name, "deal": 1}
    assert 'href="/deals/2/?variant=pyramid"' in page.text
    assert "/deals/1/board.png?variant=pyramid" in page.text
    assert 'name="variant" value="pyramid"' in page.text
    assert client.get("/deals/ms1/?variant=pyramid").url == "/deals/1/?variant=pyramid"


def test_the_forms_host_the_chosen_game_and_a_replays_own(client, games):
    board = json.dumps(VARIANTS["klondike3"].deal(2).to_data())
    for form, name in (
        ({"variant": "spider2", "deal": "3"}, "spider2"),
        ({"game": games["pyramid"].id}, "pyramid"),
        ({"game": games["klondike3"].id, "board": board}, "klondike3"),
    ):
        code = client.post("/host/", form).url.split("/")[2]
        assert Room.objects.get(code=code).event.game.variant == name


def test_no_page_or_link_preview_names_a_face_down_card(client, games):
    game = games["klondike3"]
    room, replay = f"/r/{game.room.code}/", f"/g/{game.id}/"
    deal = "/deals/1/?variant=klondike3"
    for path in ("/", "/games/", deal, room, f"{room}overlay/", replay, f"{replay}embed/"):
        page = client.get(path).text
        page = re.sub(r"<(script|style).*?</\1>", "", page, flags=re.DOTALL)
        said = re.findall(r'\b(?:content|title|alt|aria-label)="([^"]*)"', page)
        words = set(re.findall(r"[\w♣♦♥♠]+", " ".join([strip_tags(page), *said])))
        assert "Klondike" in words or path.endswith("overlay/")
        assert not words & {name for card in game.start.face_down for name in (card, label(card))}
