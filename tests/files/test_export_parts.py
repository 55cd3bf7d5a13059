"""Whatever is exported can be imported, and an import's size is bounded."""

import re
from dataclasses import replace
from functools import partial

import pytest

from games.actions.files import prepare, store
from games.models import Game
from games.notation import ReadGame, find_games
from games.queries.files import export_games_of, import_bounds, parts_of
from tests.notation.games import wander
from tests.support.records import new_person
from tests.support.scripts import host_game


@pytest.mark.parametrize(
    "limit", [{"import_games": 4}, {"import_events": 400}, {"import_bytes": 30_000}]
)
def test_each_part_of_an_export_is_within_every_limit(db, settings, limit):
    person = new_person()
    for seed in range(10):
        store(prepare(ReadGame(wander(seed, 120), "record")), person)
    settings.FREECELL_LIMITS = replace(settings.FREECELL_LIMITS, **limit)

    parts = parts_of(person.id)
    assert 2 < len(parts) < 10
    assert sorted(game for part in parts for game in part) == sorted(
        Game.objects.values_list("id", flat=True)
    )
    for number, part in enumerate(parts, 1):
        for format in ("record", "solution"):
            _ending, *pieces = export_games_of(person.id, format, number)
            file = "".join(pieces).encode()
            read = [game.read() for game in find_games(file, bounds=import_bounds())]
            assert [type(game) for game in read] == [ReadGame] * len(part)


def test_the_page_offers_parts_without_skipped_deals_and_imports_are_counted(start_server):
    limits = {"IMPORT_GAMES": "2", "IMPORT_EVENTS": "6", "ADDRESS_IMPORTED_EVENTS_PER_HOUR": "8"}
    env = {f"FREECELL_LIMIT_{name}": value for name, value in limits.items()}
    server = start_server(env=env | {"FREECELL_RATE_LIMITS": "on"})
    host, friend = server.player(), server.player()
    upload = partial(friend.http.post, "/api/games/import")
    socket = host_game(host, "6Sa")
    for deal in (2, 1, 3, 1):
        socket.play("deal", deal=deal)
        if deal == 1:
            socket.move("6S", "a")

    page = host.http.get("/games/export/").text
    links = re.findall(r'"(/api/games/export\?format=record[^"]*)"', page)
    files = [host.http.get(link.replace("&amp;", "&")).content for link in links]
    assert [[game["deal"] for game in upload(content=file).json()["games"]] for file in files] == [
        [1, 1],
        [1],
    ]
    assert host.http.get("/api/games/export?part=3").status_code == 404
    whole = host.http.get("/api/games/export").json()
    assert whole["error"] == "limit_reached"
    assert "from part=1 to part=2" in whole["message"]

    too_long = upload(content="#1\n1a 2b 3c\n#1\n1a 2b").json()
    assert too_long["error"] == "limit_reached"
    assert "6 events" in too_long["message"]
    too_soon = upload(content="#1\n1a 2b").json()
    assert too_soon["error"] == "rate_limited"
    assert "8 imported events" in too_soon["message"]
    assert [len(friend.get(f"/api/games/export?part={n}")["games"]) for n in (1, 2)] == [2, 1]
    assert upload(content="#1\n1a").json()["games"][0]["moves"] == 1
