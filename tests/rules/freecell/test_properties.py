"""Seeded random play, held against what must always be true."""

from contextlib import suppress
from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import CELLS, COLUMNS, DECK, PILES, History, IllegalMove, Move, deal, tree
from games.rules.cards import builds_on
from games.rules.freecell.moves import check, is_legal, legal_moves, take, top_run
from games.rules.shuffle import LAST_DEAL
from tests.rules.boards import board

seeded = settings(derandomize=True, deadline=None, max_examples=30, database=None)


@st.composite
def games(draw):
    history = History(deal(draw(st.integers(1, LAST_DEAL))))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(60):
        moves = legal_moves(history.current.board)
        walks = [tree.undo, tree.redo, lambda h: tree.jump(h, chance.randrange(h.size))]
        with suppress(IllegalMove):
            if moves and chance.random() < 0.8:
                autoplay = chance.random() < 0.5
                history.add(tree.move(history, chance.choice(moves), autoplay=autoplay))
            else:
                history.add(chance.choice(walks)(history))
    return history


@seeded
@given(games())
def test_there_are_always_52_cards_and_ten_points_for_each_at_home(history):
    for arrival in history.arrivals:
        position = arrival.node.board
        assert sorted(position.cards()) == sorted(DECK)
        assert position.score == 10 * sum(position.pile_of(card) == "h" for card in DECK)


@seeded
@given(games())
def test_undo_restores_each_board_back_to_the_deal(history):
    for earlier in history.line()[-2::-1]:
        before = history.current.board
        arrival = history.add(tree.undo(history))
        assert arrival.node.board == reduce(take, arrival.steps, before) == earlier.board
    assert history.current.board == history.arrivals[0].node.board


@seeded
@given(games())
def test_a_log_replays_to_the_same_game(history):
    again = History(history.arrivals[0].node.board)
    for arrival in history.arrivals[1:]:
        again.replay(arrival.kind, arrival.node.id, arrival.steps)
    assert again.arrivals == history.arrivals


@seeded
@given(games())
def test_the_move_generator_misses_nothing(history):
    position = history.current.board
    every = (Move(card, pile) for card in DECK for pile in PILES)
    assert set(legal_moves(position)) == {move for move in every if is_legal(position, move)}


@seeded
@given(st.integers(2, 6), st.integers(0, 2), st.integers(1, 2), st.booleans())
def test_a_run_moves_at_once_exactly_when_it_could_move_card_by_card(
    length, cells, columns, onto_a_card
):
    run = ["9H", "8S", "7H", "6S", "5H", "4S"][:length]
    fillers = ["KC", "KD", "KH", "KS", "AC"][: 6 - columns]
    held = " ".join(["QC", "QD", "QH", "QS"][cells:])
    position = board(" ".join(["AD", *run]), "TS", *fillers, cells=held)
    target = "2" if onto_a_card else "8"
    assert is_legal(position, Move(run[0], target)) == card_by_card(position, run, target)


def card_by_card(start, run, target):
    """The naive reference: a search over single-card moves of the run's own cards."""
    assert tuple(run) == top_run(start.column("1"))
    spare = [pile for pile in COLUMNS if not start.column(pile)]
    seen, frontier = {start}, [start]
    while frontier:
        position = frontier.pop()
        if position.column(target)[-len(run) :] == tuple(run):
            return True
        for source, card in position.exposed():
            for to in {"1", target, *spare, *CELLS} - {source} if card in run else ():
                if to in CELLS:
                    fits = position.cell(to) is None
                else:
                    fits = not position.column(to) or builds_on(card, position.column(to)[-1])
                if fits and (moved := take(position, check(position, Move(card, to)))) not in seen:
                    seen.add(moved)
                    frontier.append(moved)
    return False
