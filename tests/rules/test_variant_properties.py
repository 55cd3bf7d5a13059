"""Seeded random play of Klondike, Spider and Pyramid, held against what must always be true."""

import json
from contextlib import suppress
from functools import cache, reduce
from itertools import pairwise

import pytest

from games.rules import DECK, BadBoard, BadDeal, GameOver, History, IllegalMove, Move, label
from games.rules.moves import DRAW, pack_steps, unpack_steps
from games.rules.registry import VARIANTS, unpack_board
from tests.rules.layouts import OTHER_VARIANTS, endgame, wander

pytestmark = pytest.mark.parametrize("name", OTHER_VARIANTS)


@cache
def games(name):
    return [wander(name, seed) for seed in (1, 617, 2**33 - 1)]


def boards(name):
    return [arrival.node.board for game in games(name) for arrival in game.arrivals]


def test_every_position_holds_the_deck_and_survives_storage_and_json(name):
    for board in boards(name):
        assert unpack_board(board.pack()) == board
        assert VARIANTS[name].from_data(json.loads(json.dumps(board.to_data()))) == board


def test_an_events_steps_lead_blindly_from_the_board_before_to_the_board_after(name):
    events = [pair for game in games(name) for pair in pairwise(game.arrivals)]
    assert {"move", "undo", "redo"} <= {arrival.kind for _, arrival in events}
    for before, arrival in events:
        if arrival.kind != "jump":
            board = before.node.board
            assert reduce(type(board).after, arrival.steps, board) == arrival.node.board


def test_a_log_of_packed_steps_replays_to_the_same_tree(name):
    for game in games(name):
        replayed = History(game.arrivals[0].node.board)
        for arrival in game.arrivals[1:]:
            replayed.replay(arrival.kind, arrival.node.id, unpack_steps(pack_steps(arrival.steps)))
        assert replayed.arrivals == game.arrivals


def test_the_listed_moves_are_all_that_can_be_played_and_no_refusal_names_a_hidden_card(name):
    variant = VARIANTS[name]
    moves = [DRAW, *(Move(card, to) for card in variant.deck for to in (*variant.piles, *DECK))]
    moves = list(filter(variant.is_well_formed, moves))
    for board in boards(name)[::60]:
        playable, refusals = set(), set()
        for move in moves:
            try:
                assert variant.move_of(variant.play(board, move).steps) == move
                playable.add(move)
            except IllegalMove as refusal:
                refusals.add(str(refusal))
        assert playable == set(variant.legal_moves(board))
        shown = {label(card) for card in variant.deck if card not in board.face_down}
        # A card that a foundation waits for may be anywhere, so naming it tells nothing.
        said = " ".join(refusal.partition(" before the ")[0] for refusal in refusals)
        assert [card for card in DECK if label(card) in said and label(card) not in shown] == []


def test_a_win_has_the_winning_score_and_is_final(name):
    variant, (board, line) = VARIANTS[name], endgame(name)
    for move in line:
        assert not board.won
        board = variant.play(board, move).board
    assert board.won
    assert board.score == variant.winning_score
    assert board.score == {"klondike": 520, "spider": 1040, "pyramid": 280}[variant.family]
    assert variant.legal_moves(board) == []
    with pytest.raises(GameOver):
        variant.play(board, DRAW)


def test_no_damage_to_a_board_gets_past_its_reader(name):
    data = VARIANTS[name].deal(1).to_data()
    damaged = [None, [], {key: data[key] for key in list(data)[1:]}]
    for key, value in data.items():
        damaged += [data | {key: junk} for junk in (None, "AS", -1, True, [{}], [["AS"]], {"C": 1})]
        if isinstance(value, list) and value:
            damaged += [data | {key: value[1:]}, data | {key: [*value, value[0]]}]
    accepted = []
    for each in damaged:
        with suppress(BadBoard):
            accepted.append(VARIANTS[name].from_data(each))
    assert accepted == []


@pytest.mark.parametrize("number", [0, 2**33])
def test_a_deal_outside_the_numbering_is_refused(name, number):
    with pytest.raises(BadDeal):
        VARIANTS[name].deal(number)
