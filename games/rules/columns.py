"""Columns that start with face-down cards, as in Klondike and Spider."""

from dataclasses import dataclass
from itertools import chain
from typing import Protocol, Self, TypeVar

from games.rules.board_data import read_list, read_number
from games.rules.cards import Card
from games.rules.moves import IllegalMove, Pile, Step
from games.rules.variant import AnyBoard, Turn
from games.wording import _


@dataclass(frozen=True, slots=True)
class ColumnBoard:
    """Holds the piles that Klondike and Spider share. Piles list the buried card first."""

    variant: str
    columns: tuple[tuple[Card, ...], ...]
    down: tuple[int, ...]
    """How many cards of each column are face down."""
    stock: tuple[Card, ...]

    @property
    def face_down(self) -> frozenset[Card]:
        buried = (column[:down] for column, down in zip(self.columns, self.down, strict=True))
        return frozenset(chain(self.stock, *buried))

    def column(self, pile: Pile) -> tuple[Card, ...]:
        return self.columns[int(pile) - 1]

    def face_up(self, pile: Pile) -> tuple[Card, ...]:
        return self.column(pile)[self.down[int(pile) - 1] :]

    def column_of(self, card: Card) -> Pile | None:
        return next((str(n) for n, column in enumerate(self.columns, 1) if card in column), None)

    def check_face_up(self, card: Card) -> None:
        """The refusal is the same wherever the card lies, so that it gives nothing away."""
        pile = self.column_of(card)
        if card in self.stock or (pile and card not in self.face_up(pile)):
            raise IllegalMove(_("That card is face down."))

    def columns_after(self, step: Step) -> tuple[tuple[tuple[Card, ...], ...], tuple[int, ...]]:
        """`columns` and `down` after a step. A last card that turns where it lies changes side."""
        if step.source != step.to:
            piles = enumerate(self.columns, 1)
            return tuple(step.applied(str(n), column) for n, column in piles), self.down
        down = list(self.down)
        down[int(step.to) - 1] += 1 if self.face_up(step.to) else -1
        return self.columns, tuple(down)


def read_columns(
    columns: object, down: object, count: int
) -> tuple[tuple[tuple[Card, ...], ...], tuple[int, ...]]:
    """Raises `BadBoard` unless there are `count` columns, and each ends in a face-up card."""
    piles = tuple(read_list(column, "columns[]") for column in read_list(columns, "columns", count))
    counts = zip(piles, read_list(down, "down", count), strict=True)
    return piles, tuple(
        read_number(hidden, f"`down` for column {n}", 0, max(0, len(pile) - 1))
        for n, (pile, hidden) in enumerate(counts, 1)
    )


class _Steppable(AnyBoard, Protocol):
    def after(self, step: Step) -> Self: ...

    def column(self, pile: Pile) -> tuple[Card, ...]: ...

    def face_up(self, pile: Pile) -> tuple[Card, ...]: ...


_BoardT = TypeVar("_BoardT", bound=_Steppable)


def extended(turn: Turn[_BoardT], step: Step) -> Turn[_BoardT]:
    """The turn with one more step, and with the face-down card that this uncovers turned up."""
    board, pile = turn.board.after(step), step.source
    if pile.isdigit() and board.column(pile) and not board.face_up(pile):
        turn_up = Step(pile, pile, board.column(pile)[-1:], turned=True)
        return Turn((*turn.steps, step, turn_up), board.after(turn_up))
    return Turn((*turn.steps, step), board)
