import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.actions.players.profiles import create_player
from games.models import Game
from games.notation import read_board
from games.rules import Move, deal, play
from tests.notation.games import ENDGAME, ENDGAME_WIN, read_all
from tests.support.server import freecell

CATALOG = "#1\n6a\n#2\n2h\n\n" + ENDGAME + ENDGAME_WIN


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "games.txt"
        path.write_text(text)
        return path

    return save


def run(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue()


def test_each_game_gets_a_line_of_json_and_any_failure_exits_1(tmp_path):
    result = freecell("import_games", "--json", "-", "lost.txt", data_dir=tmp_path, input=CATALOG)
    first, bad, won, lost = map(json.loads, result.stdout.splitlines())

    assert first == {
        "variant": "freecell",
        "note": "Every move is legal, but the game is not won.",
        "deal": 1,
        "status": "unfinished",
        "start": deal(1).to_data(),
        "board": play(deal(1), Move("3D", "a")).board.to_data(),
    }
    assert list(bad) == list(lost) == ["deal", "error", "message"]
    assert (bad["deal"], won["status"]) == (2, "won")
    assert "lost.txt: No such file" in lost["message"]
    assert result.returncode == 1
    assert "2 of 4 games" in result.stderr
    exported = freecell("export_games", data_dir=tmp_path).stdout
    assert [game.log.status for game in read_all(exported)] == ["unfinished", "won"]


def test_a_dry_run_stores_nothing(db, saved):
    assert "deal 617, unfinished after 1 move." in run(
        "import_games", "--dry-run", "--deal", "#617", saved("1a")
    )
    assert not Game.objects.exists()


def test_games_can_be_given_to_a_player_and_their_links_printed(db, saved):
    player, _ = create_player("Ann")
    options = ("--player", "Ann", "--base-url", "https://cards.example/")
    line = json.loads(run("import_games", "--json", "--links", *options, saved("#1\n1a")))

    assert line["url"] == f"https://cards.example/g/{player.games.get().id}/"
    assert "http://127.0.0.1:8000/g/" in run("import_games", saved("#2\n1a"))
    assert run("export_games", "--player", player.id, "--format", "solution").count("#") == 1


def test_a_name_that_two_players_share_is_not_guessed_at(db, saved):
    create_player("Ann")
    create_player("Ann")
    with pytest.raises(CommandError, match="Several players"):
        run("import_games", "--player", "Ann", saved("#1\n1a"))


def test_games_are_exported_to_a_folder_a_file_or_as_one_position(db, saved, tmp_path):
    run("import_games", saved("#1\n6a 6b\n#2\n1a"))
    game = Game.objects.get(deal=1)

    run("export_games", "--folder", tmp_path / "out")
    files = sorted((tmp_path / "out").iterdir())
    assert [read_all(file.read_bytes())[0].log.deal for file in files] == [1, 2]
    board = run("export_games", game.id, "--format", "board", "--at", 2)
    assert read_board(board.encode()).cells == ("3D", None, None, None)
    with pytest.raises(CommandError, match="File exists"):
        run("export_games", "--output", files[0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export_games", "nothing"], "no game nothing"),
        (["export_games", "--player", "Nobody"], "no player 'Nobody'"),
        (["export_games", "--at", "1"], "--at goes with one game"),
        (["import_games", "--deal", "0", "-"], "--deal: A deal is a whole number"),
    ],
)
def test_a_wrong_argument_gets_one_clear_line(db, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)
