import pytest

from games.rules import deal
from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import VARIANTS, variant_of
from games.solver import solve
from games.solver.shortening import line_played, shortest_win, without_detours
from tests.rules.layouts import wander

SECONDS = 60


def played(board, moves, *, autoplay=False):
    turns, start = [], board
    for move in moves:
        turn = variant_of(board).play(board, move, autoplay=autoplay)
        turns.append(turn.steps)
        board = turn.board
    return line_played(start, turns)


def end_of(board, plays):
    for play in plays:
        board = variant_of(board).play(board, play.move, autoplay=play.autoplay).board
    return board


@pytest.mark.parametrize(
    ("moves", "detours"),
    [
        ("6Sa 9Cb 2Hc", []),
        ("6Sa 6Sb 6Sa 9Cb", [(1, 3, "")]),
        ("6Sa 6Sb 9Ca 9Cc", [(1, 2, ""), (3, 4, "")]),
        ("6Ca 8Hb 6Sc 8H2", [(1, 4, "6Sc 8H2")]),
    ],
)
def test_a_detour_is_only_as_long_as_it_must_be(moves, detours):
    _, found = without_detours(played(deal(1), unpack_moves(moves)), SECONDS)
    assert [(d.start, d.end, pack_moves(p.move for p in d.plays)) for d in found] == detours


@pytest.mark.parametrize("name", VARIANTS)
def test_each_detour_of_a_random_game_reaches_its_end_in_fewer_moves(name):
    key, saved = VARIANTS[name].position_key, 0
    for seed in (1, 617):
        nodes = wander(name, seed, events=60).line()
        line = line_played(nodes[0].board, [node.steps for node in nodes[1:]])
        direct, detours = without_detours(line, SECONDS)
        ends = [0]
        for detour in detours:
            assert ends[-1] <= detour.start < detour.end - len(detour.plays)
            reached = end_of(nodes[detour.start].board, detour.plays)
            assert key(reached) == key(nodes[detour.end].board)
            ends.append(detour.end)
        assert len(line) - len(direct) == sum(d.end - d.start - len(d.plays) for d in detours)
        assert key(end_of(nodes[0].board, direct)) == key(nodes[-1].board)
        saved += len(line) - len(direct)
    assert saved or name == "pyramid"


@pytest.mark.parametrize("name", ["freecell", "klondike", "klondike3"])
def test_the_best_win_uses_autoplay_only_if_the_player_did(name):
    start = VARIANTS[name].deal(VARIANTS[name].fixed_deal(1))
    win = solve(start).moves
    by_hand = played(start, win)
    best = shortest_win(start, by_hand, by_hand, {0: win}, SECONDS)
    assert len(best) <= len(win)
    assert end_of(start, best).won
    assert not any(play.autoplay for play in best)

    opening = [by_hand[0]._replace(autoplay=True)]
    automatic = shortest_win(start, opening, opening, {0: win}, SECONDS)
    assert len(automatic) < len(best)
    assert end_of(start, automatic).won
    assert all(play.autoplay for play in automatic)


def test_autoplay_that_showed_once_counts_for_every_move():
    assert [play.autoplay for play in played(deal(1), unpack_moves("3Da 2Cb"), autoplay=True)] == [
        True,
        True,
    ]
