"""What the solver says of a numbered deal, and who is shown its win."""

from datetime import UTC, datetime

import pytest

from games import rules
from games.rules.daily import daily_deal
from games.rules.deal_tables import graded_deals
from games.rules.moves import unpack_moves
from games.rules.registry import VARIANTS
from games.web.views.famous_deals import WINS
from tests.races.contest import QUICK_RACES, Contest
from tests.support.scripts import host_game


def wins(variant, deal, line):
    game = VARIANTS[variant]
    board = game.deal(deal)
    for move in line:
        made = rules.Move(move.get("card", ""), move.get("to", ""))
        board = game.play(board, made, autoplay=move.get("autoplay", False)).board
    return board.won


def ask_for_win(client, deal, variant="freecell"):
    return client.http.post(f"/api/deals/{deal}/win", params={"variant": variant})


@pytest.mark.parametrize("variant", ["freecell", "klondike", "pyramid"])
def test_a_deals_best_length_is_that_of_a_line_that_wins(server, variant):
    facts = server.client().get(f"/api/deals/1?variant={variant}")
    line = ask_for_win(server.player(), 1, variant).json()["line"]
    assert wins(variant, 1, line)
    assert (facts["verdict"], "line" in facts) == ("winnable", False)
    assert 0 < facts["moves"] <= len(line)


def test_a_deals_difficulty_is_the_one_that_it_is_dealt_under(server):
    for difficulty in ("easy", "hard"):
        deal = graded_deals("freecell", difficulty)[0]
        assert server.client().get(f"/api/deals/{deal}")["difficulty"] == difficulty


def test_a_deal_that_cannot_be_won_has_no_figures_and_marks_no_game(server):
    player = server.player()
    game = host_game(player, deal=781948).state["game"]
    assert player.get("/api/deals/781948") == {"verdict": "lost", "difficulty": None, "moves": None}
    assert ask_for_win(player, 781948).json()["line"] == []
    assert not player.get(f"/api/games/{game}")["assisted"]


@pytest.mark.parametrize("number", ["0", "-1", "8589934592", "9" * 40])
def test_a_number_that_is_no_deal_is_not_found(server, number):
    assert server.http.get(f"/api/deals/{number}").status_code == 404


def test_watching_the_win_of_ones_own_game_in_play_marks_it(room):
    game = room.host.move("6S", "a")["game"]
    room.player.get("/api/deals/1")
    ask_for_win(room.server.player(), 1)
    assert not room.player.get(f"/api/games/{game}")["assisted"]
    ask_for_win(room.player, 1)
    assert room.host.expect("game")["assisted"]


def test_todays_deal_is_shown_only_to_someone_whose_attempt_is_over(server):
    today, player = datetime.now(UTC).date(), server.player()
    deal = daily_deal("freecell", today)
    assert ask_for_win(player, deal).status_code == 403
    table = player.join(player.create_room(daily=str(today))["code"])
    table.move(rules.deal(deal).columns[0][-1], "a")
    assert ask_for_win(player, deal).status_code == 403
    table.play("deal", deal=2)
    assert ask_for_win(player, deal).status_code == 200


def test_a_deal_that_is_being_raced_is_shown_to_nobody(start_server):
    server = start_server(env=QUICK_RACES)
    visitor = server.player()
    assert '"deal": 1941' in visitor.http.get("/").text
    race = Contest(server, "Ann", "Bo", deal=1941).start()
    assert "being raced" in ask_for_win(visitor, 1941).json()["message"]
    assert '"deal": 617' in visitor.http.get("/").text
    for racer in race.racers:
        race.post(racer, "leave")
    assert ask_for_win(visitor, 1941).status_code == 200


def test_the_home_page_plays_no_deal_that_the_visitor_has_in_play(server):
    player = server.player()
    for deal in WINS:
        host_game(player, deal=deal)
    assert '"line": []' in player.http.get("/").text


@pytest.mark.parametrize("deal", WINS)
def test_the_home_pages_stored_lines_win(deal):
    line = [move.to_data() | {"autoplay": True} for move in unpack_moves(WINS[deal])]
    assert wins("freecell", deal, line)


def test_only_a_deal_that_must_be_solved_counts_against_the_quota(start_server):
    limits = {"FREECELL_RATE_LIMITS": "on", "FREECELL_LIMIT_ADDRESS_ANALYSES_PER_HOUR": "1"}
    http = start_server(env=limits).http
    assert [http.get(f"/api/deals/{deal}").status_code for deal in (1, 1, 2)] == [200, 200, 429]
