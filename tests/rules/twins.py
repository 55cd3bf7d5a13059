"""A tiny made-up game that has what FreeCell lacks: twins, draws, pairs and face-down cards.

Four cards lie in column "10", all but the last face down. Their twins are the stock. A draw turns
one onto the waste, or turns the waste over. The column's last card goes home with its twin.
"""

from dataclasses import asdict, dataclass, replace

import pytest

from games.protocol import values
from games.protocol.frames import State
from games.rules import HOME, IllegalMove, Move, Step, Turn
from games.rules.cards import face
from games.rules.moves import DRAW
from games.rules.registry import VARIANTS
from games.rules.shuffle import shuffled

FACES = ("AS", "2S", "3S", "4S")


@dataclass(frozen=True)
class TwinsBoard:
    variant = "twins"

    column: tuple
    stock: tuple
    waste: tuple = ()

    @property
    def score(self):
        return 20 * (len(FACES) - len(self.column))

    @property
    def won(self):
        return not self.column

    @property
    def face_down(self):
        return frozenset(self.column[:-1] + self.stock)

    def is_home(self, card):
        return card not in self.column + self.stock + self.waste

    def to_data(self):
        return {name: list(cards) for name, cards in asdict(self).items()}

    def pack(self):
        return "twins:" + "/".join(map(",".join, (self.column, self.stock, self.waste)))


class Twins:
    name, title = "twins", "Twins"
    family, winning_score = name, 80
    piles = ("10", "s", "w", HOME)
    deck = tuple(card + twin for twin in "12" for card in FACES)

    def deal(self, number):
        return TwinsBoard(tuple(shuffled(self.deck[:4], number)), self.deck[4:])

    def random_deal(self):
        return 2

    def is_well_formed(self, move):
        return move == DRAW or {move.card, move.to} <= set(self.deck)

    def legal_moves(self, board):
        tops = board.column[-1:] + board.waste[-1:]
        return [DRAW, Move(*tops)] if len(tops) == 2 and len(set(map(face, tops))) == 1 else [DRAW]

    def play(self, board, move, *, autoplay=False):
        if move not in self.legal_moves(board):
            raise IllegalMove("Those are not free twins.")
        column, stock, waste = board.column, board.stock, board.waste
        if move != DRAW:
            steps = [Step("10", HOME, column[-1:]), Step("w", HOME, waste[-1:])]
            steps += [Step("10", "10", (card,), turned=True) for card in column[-2:-1]]
            return Turn(tuple(steps), replace(board, column=column[:-1], waste=waste[:-1]))
        if stock:
            step = Step("s", "w", stock[-1:], turned=True)
            return Turn((step,), TwinsBoard(column, stock[:-1], waste + stock[-1:]))
        return Turn((Step("w", "s", waste, turned=True),), TwinsBoard(column, waste[::-1]))

    def move_of(self, steps):
        return Move(steps[0].cards[0], steps[1].cards[0]) if steps[0].to == HOME else DRAW

    def from_data(self, data):
        return TwinsBoard(**{name: tuple(cards) for name, cards in data.items()})

    def unpack(self, text):
        piles = text.removeprefix("twins:").split("/")
        return TwinsBoard(*(tuple(filter(None, pile.split(","))) for pile in piles))


class TwinsBoardValue(values.Value):
    column: list[str]
    stock: list[str]
    waste: list[str]


class TwinsState(State):
    """A real game would join the union `values.AnyBoard`, which is fixed on import."""

    board: values.AnyBoard | TwinsBoardValue


@pytest.fixture
def twins(monkeypatch):
    monkeypatch.setitem(VARIANTS, "twins", Twins())
    monkeypatch.setitem(values.BOARDS, "twins", TwinsBoardValue)
    monkeypatch.setattr("games.queries.games.State", TwinsState)
    return VARIANTS["twins"]


def winning_line(board):
    line = []
    while not board.won:
        line.append(Twins().legal_moves(board)[-1])
        board = Twins().play(board, line[-1]).board
    return line
