"""The commands and the admin, on Klondike, Spider and Pyramid."""

import json

import pytest
from django.core.management import CommandError

from games.models import Event, Game
from games.rules import Move
from games.rules.registry import VARIANTS
from tests.rules.layouts import OTHER_VARIANTS, endgame, pyramid


@pytest.fixture
def drivers(new_driver):
    return [
        new_driver(variant=name, deal=1).play("move", draw=True).play("undo").play("redo")
        for name in OTHER_VARIANTS
    ]


def test_every_game_verifies_until_its_steps_are_changed(command, drivers):
    assert command("verify_games") == "Verified 6 games.\n"
    Event.objects.filter(kind="move").update(packed_steps="~s>w>KC")
    with pytest.raises(CommandError, match="6 of 6 games did not verify"):
        command("verify_games")


def test_an_export_of_every_game_is_imported_whole(command, drivers, tmp_path):
    command("export_games", "--output", tmp_path / "all.json")
    lines = command("import_games", "--json", tmp_path / "all.json").splitlines()
    assert [json.loads(line)["variant"] for line in lines] == OTHER_VARIANTS
    copies = Game.objects.filter(imported=True).order_by("created_at")
    assert [copy.board for copy in copies] == [driver.game.board for driver in drivers]
    assert command("verify_games") == "Verified 12 games.\n"
    assert len(json.loads(command("export_games", "--variant", "pyramid"))["games"]) == 2


def test_a_board_is_solved_as_the_variant_given(command, tmp_path):
    file = tmp_path / "board.json"
    file.write_text(json.dumps(endgame("klondike3")[0].to_data()))
    assert command("solve", file, "--variant", "klondike3").startswith("winnable in")
    with pytest.raises(CommandError, match="Give its variant: klondike or klondike3"):
        command("solve", file)
    imported = command("import_games", "--dry-run", "--variant", "klondike3", file)
    assert imported.endswith(": klondike3 position.\n")


def test_a_solved_line_writes_draws_and_pairs(command, tmp_path):
    file = tmp_path / "board.json"
    file.write_text(json.dumps(pyramid("9H", stock="4C 2S").to_data()))
    draw, pair = json.loads(command("solve", file, "--json"))["moves"]
    assert (draw, set(pair.values())) == ({"draw": True}, {"9H", "4C"})
    assert command("solve", file) == f"winnable in 2 moves\ndraw {pair['card']}>{pair['to']}\n"


def test_a_numbered_deal_is_solved_in_the_variant_given(command):
    variant = VARIANTS["klondike3"]
    board = variant.deal(1)
    for move in json.loads(command("solve", "--deal", "1", "--variant", "klondike3", "--json"))[
        "moves"
    ]:
        board = variant.play(board, Move(move.get("card", ""), move.get("to", ""))).board
    assert board.won


def test_the_admin_filters_games_by_variant(admin_client, drivers):
    page = admin_client.get("/admin/games/game/?variant=spider2")
    assert [game.variant for game in page.context["cl"].result_list] == ["spider2"]
