"""What a solitaire game provides, so that the rest of the program need not know which it is."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from games.rules.cards import Card
from games.rules.moves import IllegalMove, Move, Pile, Step

POINTS_PER_CARD = 10


class BadBoard(ValueError):
    """The piles given are not a position of the game."""


class AnyBoard(Protocol):
    """An immutable position of some game. Only that game's own modules look at its piles."""

    @property
    def variant(self) -> str:
        """The name of the variant whose rules apply."""

    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def face_down(self) -> frozenset[Card]:
        """The cards that a player must not be shown."""

    def is_home(self, card: Card) -> bool: ...

    def to_data(self) -> Mapping[str, object]:
        """The board as JSON holds it."""

    def pack(self) -> str:
        """One line that starts with `variant` and a colon. The default variant omits both."""


BoardT = TypeVar("BoardT", bound=AnyBoard)
BoardT_co = TypeVar("BoardT_co", bound=AnyBoard, covariant=True)


@dataclass(frozen=True, slots=True)
class Turn(Generic[BoardT_co]):
    """Holds all that one move did. The player's steps come before the automatic ones."""

    steps: tuple[Step, ...]
    board: BoardT_co


class Variant(Protocol[BoardT]):
    """The rules of one game. `registry.VARIANTS` lists them by name."""

    name: str
    family: str
    """What variants with the same board and table share: `klondike` for `klondike3`."""
    title: str
    """The name that players see."""
    deck: tuple[Card, ...]
    piles: tuple[Pile, ...]
    winning_score: int

    def deal(self, number: int, /) -> BoardT:
        """Raises `BadDeal`."""

    def fixed_deal(self, index: int, /) -> int:
        """A deal that can be won, for any index. No release may change an index's deal."""

    def origin_of_deal(self, number: int, /) -> str | None:
        """The program that deals the same cards for this number, if there is one."""

    def is_well_formed(self, move: Move, /) -> bool:
        """Whether the move names only this game's cards and piles. The board plays no part."""

    def play(self, board: BoardT, move: Move, /, *, autoplay: bool = False) -> Turn[BoardT]:
        """Makes a well-formed move and all that follows from it. Raises `IllegalMove`."""

    def legal_moves(self, board: BoardT, /) -> list[Move]: ...

    def position_key(self, board: BoardT, /) -> Hashable:
        """Is equal for boards that differ only in which cell or column holds what."""

    def equivalent_move(self, move: Move, board: BoardT, other: BoardT, /) -> Move:
        """The move that does on `other` what `move` does on `board`. It may be illegal there."""

    def move_of(self, steps: Sequence[Step], /) -> Move:
        """The move that made a turn's steps. The log keeps only the steps."""

    def from_data(self, data: Any, /) -> BoardT:
        """Reads what `to_data` wrote. Raises `BadBoard`."""

    def unpack(self, text: str, /) -> BoardT:
        """Reads what `pack` wrote, and trusts it."""


def only_legal(
    board: BoardT, moves: Iterable[Move], check: Callable[[BoardT, Move], object]
) -> list[Move]:
    """The moves for which `check` raises no `IllegalMove`."""
    legal = []
    for move in moves:
        with suppress(IllegalMove):
            check(board, move)
            legal.append(move)
    return legal


def turns_up_a_card(before: AnyBoard, after: AnyBoard) -> bool:
    return not before.face_down <= after.face_down
