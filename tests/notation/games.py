"""Games to write and files to read, for the tests of every format."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from games.notation import GameLog, LoggedEvent, find_games
from games.rules import PILES, SUITS, Board, History, IllegalMove, Move, deal, tree
from games.rules.cards import card_of
from games.rules.freecell.moves import is_legal, top_run

COLUMNS_OF_DEAL_1 = "".join(" ".join(column) + "\n" for column in deal(1).columns)
MIDGAME = Board.unpack("KHQSJD/5CKC//KSQDJCTD9C8D/6CKDQCJHTS9D8C/7C/QHJSTH/TC/--7D--9H/4689")

ENDGAME = """\
Foundations: H-9 C-9 D-9 S-9
Freecells: - - - -
: TC KH QS JH
: TH KS QH JS
: KC QD JC TD
: KD QC JD TS
:
:
:
:
"""
ENDGAME_WIN = "15v3 26v3"


def read_all(file, **options):
    data = file.encode() if isinstance(file, str) else file
    return [game.read() for game in find_games(data, **options)]


def read_one(file, **options):
    [game] = read_all(file, **options)
    return game


def wander(seed, events, *, start=None, number=None):
    """A seeded game with every kind of event, autoplay, and cards back off the foundations."""
    chance = random.Random(seed)
    number = None if start else number or chance.randint(1, 2**33 - 1)
    history = History(start or deal(number))
    while len(history.arrivals) < events and not history.current.board.won:
        with suppress(IllegalMove):
            history.add(_next_arrival(history, chance))
    at, clock, logged = datetime(2026, 3, 1, 20, 0, tzinfo=UTC), 0, []
    for arrival in history.arrivals:
        advised = arrival.kind == "move" and chance.random() < 0.1
        logged.append(LoggedEvent(arrival, at, clock, advised))
        pause = timedelta(microseconds=chance.randrange(9_000_000))
        at, clock = at + pause, clock + pause // timedelta(milliseconds=1)
    return GameLog(number, logged, assisted=chance.random() < 0.5)


def _next_arrival(history, chance):
    board, roll = history.current.board, chance.random()
    if roll < 0.06:
        return tree.undo(history)
    if roll < 0.08:
        return tree.redo(history)
    if roll < 0.09:
        return tree.jump(history, chance.randrange(history.size))
    loose = [card for column in board.columns for card in top_run(column)]
    loose += filter(None, board.cells)
    loose += [card_of(board.home(suit), suit) for suit in SUITS if board.home(suit)]
    card = chance.choice(loose)
    piles = ["h"] * (roll < 0.6) + chance.sample(PILES, len(PILES))
    to = next((pile for pile in piles if is_legal(board, Move(card, pile))), "h")
    return tree.move(history, Move(card, to), autoplay=chance.random() < 0.3)
