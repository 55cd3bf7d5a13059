import random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.notation import read_board, write_board, write_record, write_solution
from games.rules import DECK, SUITS, Board
from games.rules.cards import rank, suit
from tests.notation.games import ENDGAME, read_all, read_one, wander

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=40)


@st.composite
def boards(draw):
    """Any position, also one that play could not reach."""
    chance = random.Random(draw(st.integers(0, 2**32)))
    lowest = draw(st.sampled_from([0, 6, 9, 13]))
    tops = {name: min(13, lowest + chance.randrange(4)) for name in SUITS}
    cards = [card for card in DECK if rank(card) > tops[suit(card)]]
    chance.shuffle(cards)
    cells = [cards.pop() if cards and chance.random() < 0.4 else None for _ in range(4)]
    columns = [[] for _ in range(8)]
    for card in cards:
        chance.choice(columns).append(card)
    return Board.checked(columns, cells, tops)


games = st.builds(wander, st.integers(0, 2**32), st.integers(1, 60), start=st.none() | boards())


@seeded
@given(boards())
def test_a_written_board_reads_back(board):
    assert read_board(write_board(board).encode()) == board


@seeded
@given(st.lists(games, min_size=1, max_size=3))
def test_a_record_gives_back_every_event_branch_and_time(logs):
    assert [game.log for game in read_all("".join(write_record(logs)))] == logs


@seeded
@given(st.lists(games, min_size=1, max_size=3))
def test_a_solution_gives_back_the_final_position(logs):
    read = read_all("\n".join(map(write_solution, logs)))
    assert [(game.log.deal, game.log.start, game.log.board) for game in read] == [
        (log.deal, log.start, log.board) for log in logs
    ]


def test_an_unfinished_game_is_not_won_for_its_player_on_the_way_back():
    unfinished = read_one("# every move written\n" + ENDGAME + "15 26").log
    assert read_one(ENDGAME + "15 26").log.status == "won"
    assert read_one(write_solution(unfinished)).log == unfinished
    assert unfinished.status == "unfinished"


def test_a_solution_has_every_move_home_and_only_the_counts_that_are_needed():
    assert write_solution(read_one("#1\n6a 6b 6b").log) == (
        "#1 FreeCell Live, unfinished, every move written\n6a 6b 6h 6h bh 6b\n"
    )
    assert write_solution(read_one(ENDGAME + "15v3 36 hsa").log).endswith("\n15v3 36 hsa\n")
