"""What holds for the solvers of Klondike, Spider and Pyramid alike."""

import gc
import random
import tracemalloc
from collections import Counter

import pytest

from games.rules.moves import DRAW
from games.rules.registry import DEFAULT, VARIANTS, variant_of
from games.solver import Budget, Lead, solve
from tests.solver.small_boards import plain_verdict, played, small_board

OTHERS = [name for name in VARIANTS if name != DEFAULT.name]
EASY_DEALS = {"klondike": 1, "klondike3": 1, "spider2": 2, "pyramid": 1}
HARD_DEALS = {"klondike": 12, "spider4": 105, "pyramid": 23}


def follow_hints(board, autoplay):
    """Plays the first move of each answer, as a room does. Returns how many it took to win."""
    solution, seen = solve(board), set()
    while True:
        assert board not in seen, "The hints went round in a circle."
        seen.add(board)
        lead = Lead(board, solution.moves)
        board = variant_of(board).play(board, solution.moves[0], autoplay=autoplay).board
        if board.won:
            return len(seen)
        solution = solve(board, lead=lead)
        assert solution.verdict == "winnable"


@pytest.mark.parametrize("variant", OTHERS)
def test_each_verdict_on_a_small_position_is_true(variant):
    chance, checked = random.Random(1), Counter()
    for board in (small_board(variant, chance) for _ in range(60)):
        solution = solve(board, Budget(seconds=0))
        if solution.verdict == "winnable":
            assert played(board, solution.moves).won
            checked["winnable"] += 1
        elif solution.verdict == "lost":
            plain = plain_verdict(board, most=150)
            assert plain != "winnable", board.pack()
            checked[plain] += 1
    assert checked["winnable"] >= 5
    assert checked["lost"] >= 2


@pytest.mark.parametrize(
    ("variant", "autoplay"), [*((name, False) for name in EASY_DEALS), ("klondike3", True)]
)
def test_following_hints_wins_in_no_more_moves_than_the_first_line(variant, autoplay):
    board = VARIANTS[variant].deal(EASY_DEALS[variant])
    assert follow_hints(board, autoplay) <= len(solve(board).moves) < 200


@pytest.mark.parametrize("variant", ["klondike", "klondike3"])
def test_autoplay_never_sends_hints_round_in_a_circle(variant):
    chance = random.Random(3)
    boards = [small_board(variant, chance) for _ in range(10)]
    winnable = [board for board in boards if solve(board).verdict == "winnable"]
    assert len(winnable) > 5
    assert max(follow_hints(board, autoplay=True) for board in winnable) < 100


@pytest.mark.parametrize("variant", ["klondike3", "spider2", "pyramid"])
def test_a_lead_is_believed_only_where_it_still_wins(variant):
    chance, verdicts = random.Random(4), Counter()
    for board in (small_board(variant, chance) for _ in range(40)):
        if line := solve(board, Budget(seconds=0)).moves:
            rules = variant_of(board)
            after = rules.play(board, chance.choice(rules.legal_moves(board))).board
            solution = solve(after, Budget(seconds=0), Lead(board, line))
            assert played(after, solution.moves).won == (solution.verdict == "winnable")
            verdicts[solution.verdict, solution.positions > 0] += 1
    assert verdicts["winnable", False] >= 3


@pytest.mark.parametrize("variant", HARD_DEALS)
def test_a_search_stays_within_its_memory_frees_it_and_then_says_unknown(variant):
    board = VARIANTS[variant].deal(HARD_DEALS[variant])
    # The solver's process runs without the collector, so a cycle would never be freed.
    gc.collect()
    gc.disable()
    tracemalloc.start()
    try:
        solution = solve(board, Budget(seconds=600, megabytes=2))
        _, peak = tracemalloc.get_traced_memory()
        unreachable = gc.collect()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert peak < 2 * 2**20
    assert unreachable < 100


def spider(columns, stock):
    """Spider in one suit, with the cards numbered 1 in play and the rest at home."""
    rules = VARIANTS["spider1"]
    columns = [[rank + "S1" for rank in column] for column in [*columns, *[""] * 10][:10]]
    home = [card for card in rules.deck if card[2] != "1"]
    stock = [rank + "S1" for rank in stock]
    return rules.from_data({"columns": columns, "down": [0] * 10, "stock": stock, "home": home})


@pytest.mark.parametrize(("columns", "stock"), [(["KQJ"], "T98765432A"), (["KQJT98765432"], "A")])
def test_spider_draws_when_few_cards_are_out_and_else_fills_every_column_first(columns, stock):
    board = spider(columns, stock)
    line = solve(board).moves
    assert DRAW in line
    assert played(board, line).won


def test_a_spider_run_that_was_set_out_whole_goes_home_with_the_next_move():
    assert len(solve(spider(["KQJT98765432A"], "")).moves) == 1
