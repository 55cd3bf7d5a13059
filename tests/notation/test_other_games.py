"""Klondike, Spider and Pyramid into files and back."""

import json
import re
from datetime import UTC, datetime

import pytest

from games.notation import GameLog, LoggedEvent, Unreadable, read_board, write_record
from games.notation.boards.json_board import write_json_board
from games.notation.json_games import write_documents, write_json_solution
from games.rules import Board
from games.rules.registry import VARIANTS
from tests.notation.games import COLUMNS_OF_DEAL_1, read_all, read_one
from tests.rules.layouts import OTHER_VARIANTS, wander

AT = datetime(2026, 3, 14, tzinfo=UTC)
KLONDIKE = VARIANTS["klondike3"].deal(7)


def log_of(name, deal=7):
    return GameLog(deal, [LoggedEvent(arrival, AT) for arrival in wander(name, deal).arrivals])


def record(*logs):
    return "".join(write_record(logs))


def test_a_record_is_of_version_2_whichever_games_it_holds():
    logs = [log_of(name) for name in VARIANTS]
    assert json.loads(record(logs[0]))["version"] == 2
    assert json.loads(record(*logs))["version"] == 2
    assert [game.log for game in read_all(record(*logs))] == logs


@pytest.mark.parametrize(
    ("name", "ours", "theirs", "message"),
    [
        ("klondike", '"klondike"', '"klondike3"', "move other cards"),
        ("spider1", '"spider1"', '"spider2"', "`start`: .* is not a card of this game"),
        ("pyramid", '"pyramid",', '"yukon",', "`yukon`, is unknown here"),
        ("pyramid", '"pass":1', '"pass":"1"', "`pass` must be a whole number"),
        ("klondike", "~s>w:", "12>13:", "no such move in Klondike"),
    ],
)
def test_a_changed_record_is_refused_with_the_cause(name, ours, theirs, message):
    [refused] = read_all(record(log_of(name)).replace(ours, theirs))
    assert re.search(message, refused.message)


@pytest.mark.parametrize("before", ["> ", "My game:\n>> ", "My game: ", "\N{NO-BREAK SPACE}"])
def test_json_in_a_message_is_not_taken_for_the_freecell_deal_of_its_number(before):
    log = log_of("klondike3")
    game = read_one(before + json.dumps(write_json_solution(log)))
    assert (game.log.start, game.log.board) == (log.start, log.board)


def test_a_record_may_be_quoted_line_by_line():
    log = log_of("spider2")
    assert read_one("> " + record(log).replace("\n", "\n> ")).log == log


def test_games_copied_out_of_a_record_keep_their_events():
    logs = [log_of(name) for name in VARIANTS]
    games = json.loads(record(*logs))["games"]
    assert [game.log for game in read_all(json.dumps(games))] == logs
    assert read_one(json.dumps(games[0])).log == logs[0]
    del games[0]["events"]
    [refused] = read_all(json.dumps(games[0]))
    assert "`events`" in refused.message


@pytest.mark.parametrize("moves", ["6a 6b", {"draw": True}])
def test_moves_that_are_not_a_list_are_refused(moves):
    [refused] = read_all(json.dumps(write_json_board(KLONDIKE) | {"moves": moves}))
    assert "`moves` is not a list" in refused.message


@pytest.mark.parametrize("game", ["#1\n6a 6b 6h\n", COLUMNS_OF_DEAL_1])
def test_a_game_as_text_above_json_is_not_taken_for_a_title(game):
    with pytest.raises(Unreadable, match="Line 2: this file has a game as text, and then JSON"):
        read_all(f"My games\n{game}{record(log_of('klondike'))}")


@pytest.mark.parametrize("title", ["#617", "Deal 617, won", "12 25", "AS KD", "```json"])
def test_a_title_above_json_is_left_out(title):
    log = log_of("klondike")
    assert read_one(f"{title}\n{record(log)}").log == log


def test_solutions_of_several_games_come_back_with_autoplay_as_moves():
    logs = [log_of(name) for name in VARIANTS]
    text = "".join(write_documents(map(write_json_solution, logs), many=True))
    read = [(game.format, game.log.deal, game.log.board) for game in read_all(text)]
    assert read == [("solution", 7, log.board) for log in logs]


@pytest.mark.parametrize(
    ("moves", "error", "message"),
    [
        ([{"draw": True}, {"card": "AS"}], "bad_message", "Move 2 is not a move of Klondike"),
        ([{"card": "AS", "to": "a"}], "bad_message", "Move 1 is not a move of Klondike"),
        ([{"card": KLONDIKE.stock[-1], "to": "h"}], "illegal_move", "Move 1: that card is face"),
    ],
)
def test_a_solution_with_a_bad_move_is_refused_by_its_number(moves, error, message):
    [refused] = read_all(json.dumps(write_json_board(KLONDIKE) | {"moves": moves}))
    assert (refused.error, refused.message[: len(message)]) == (error, message)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_board_is_read_bare_or_from_a_state_and_however_its_cards_are_spelt(name):
    board = log_of(name).board
    bare = json.dumps(board.to_data())
    respelt = re.sub(r'"\w[CDHS]\d?"', lambda card: card[0].replace("T", "10").lower(), bare)
    assert read_board(respelt.encode(), variant=name) == board
    state = json.dumps({"variant": name, "deal": 7, "moves": 12, "board": board.to_data()})
    for text in (state, json.dumps(write_json_board(board))):
        assert read_board(text.encode()) == read_one(text).log.start == board
        assert (read_one(text).log.deal, read_one(text).note) == (None, "")


@pytest.mark.parametrize("name", ["freecell", *OTHER_VARIANTS[2:]])
def test_a_board_that_fits_one_game_need_not_name_it(name):
    board = VARIANTS[name].deal(7)
    assert read_board(json.dumps(board.to_data()).encode()) == board


def test_a_klondike_board_does_not_say_how_many_cards_it_turns():
    data = json.dumps(KLONDIKE.to_data()).encode()
    with pytest.raises(Unreadable, match="Give its variant: klondike or klondike3"):
        read_board(data)
    [refused] = read_all(data)
    assert "Give its variant: klondike or klondike3" in refused.message
    [chosen] = read_all(data, variant="klondike3")
    assert (chosen.log.start, chosen.note) == (KLONDIKE, "")


def test_solvitaires_klondike_turns_one_card_with_a_note_unless_three_are_chosen():
    data = json.dumps({"tableau piles": KLONDIKE.columns, "stock": KLONDIKE.stock})
    assert "read as klondike. To have klondike3" in read_one(data).note
    [chosen] = read_all(data, variant="klondike3")
    assert (chosen.log.start, chosen.note) == (KLONDIKE, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(KLONDIKE.to_data()), "not a board of Pyramid"),
        (json.dumps(write_json_board(KLONDIKE)), "says that it is klondike3, not pyramid"),
        ('{"variant": ["x"], "columns": []}', "There is no game"),
        ('{"board": 7}', "`board` is not an object"),
        ('{"pyramid": []}', "this one lacks stock, waste, home, pass"),
        ('{"pyramid": []}\n{"pyramid": []}', "more in this file than one board"),
        (COLUMNS_OF_DEAL_1, "a board of FreeCell, not of Pyramid"),
    ],
)
def test_a_file_that_is_not_one_board_of_the_game_asked_for_is_refused(text, message):
    with pytest.raises(Unreadable, match=message):
        read_board(text.encode(), variant="pyramid")


def test_a_file_may_have_a_numbered_deal_on_each_line():
    lines = [{"variant": n, "deal": 5, "board": VARIANTS[n].deal(5).to_data()} for n in VARIANTS]
    games = read_all("\n".join(map(json.dumps, lines)))
    assert [(game.log.start.variant, game.log.deal) for game in games] == [(n, 5) for n in VARIANTS]


@pytest.mark.parametrize("spell", [float, str])
def test_a_boards_counts_may_be_written_with_a_point_or_as_text(spell):
    counts = {"down": list(map(spell, KLONDIKE.down)), "foundations": {"c": spell(0)}}
    assert read_board(json.dumps(write_json_board(KLONDIKE) | counts).encode()) == KLONDIKE


def test_a_refusal_quotes_half_a_character_in_a_form_that_can_be_sent():
    [refused] = read_all(json.dumps(write_json_board(KLONDIKE) | {"foundations": {"C": "\ud800"}}))
    assert refused.message.endswith(r"C has '\ud800'.")


@pytest.mark.parametrize("number", ["7", 7.0, "#7"])
def test_a_deal_number_may_be_written_with_a_point_or_as_text(number):
    assert read_one(json.dumps(write_json_board(KLONDIKE) | {"deal": number})).log.deal == 7


def test_a_solution_may_play_on_after_the_game_has_finished_itself():
    kings = write_json_board(Board.unpack("KC/KD/KH/KS/////--------/cccc"))
    moves = [{"card": "kc", "to": 5}, *({"card": "K" + suit, "to": "h"} for suit in "CDHS")]
    game = read_one(json.dumps(kings | {"moves": moves}))
    assert (game.log.status, len(game.log.events)) == ("won", 2)


def test_a_bad_solvitaire_board_is_refused_like_any_other_game():
    assert "this one has 0" in read_one('{"tableau piles": []}').message
