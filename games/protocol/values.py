"""Cards, moves, boards and events as they travel in commands, frames and the HTTP API."""

from collections.abc import Container, Iterable
from datetime import datetime
from operator import not_
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Strict,
    Tag,
    model_validator,
)

from games import rules
from games.protocol.refusals import Refusal
from games.rules.json_boards import board_from_data, family_of
from games.rules.moves import DRAW
from games.rules.registry import DEFAULT, VARIANTS, variant_of
from games.rules.shuffle import LAST_DEAL
from games.rules.variant import AnyBoard as RulesBoard
from games.rules.variant import Turn
from games.wording import _

LARGEST_SEQ = 2**31 - 1
ALL_VARIANTS = "all"


def _check_card(card: str) -> str:
    if not any(card in game.deck for game in VARIANTS.values()):
        raise ValueError("no game here has that card")
    return card


def _check_variant(name: str) -> str:
    if name not in VARIANTS:
        raise ValueError(f"the games are {', '.join(VARIANTS)}")
    return name


Face: TypeAlias = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS]$")]
_AnyCard: TypeAlias = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS][1-8]?$")]
Card: TypeAlias = Annotated[_AnyCard, AfterValidator(_check_card)]
Pile: TypeAlias = Annotated[str, Field(pattern="^([1-9][0-9]?|[a-z])$")]
_Target: TypeAlias = Annotated[str, Field(pattern="^[0-9A-Za-z]{1,3}$")]
_Count: TypeAlias = Annotated[int, Strict()]
_Foundations: TypeAlias = dict[Literal["C", "D", "H", "S"], _Count]
VariantName: TypeAlias = Annotated[
    str, AfterValidator(_check_variant), Field(json_schema_extra={"enum": list(VARIANTS)})
]
VariantFilter: TypeAlias = Annotated[
    str,
    AfterValidator(lambda name: name if name == ALL_VARIANTS else _check_variant(name)),
    Field(json_schema_extra={"enum": [*VARIANTS, ALL_VARIANTS]}),
]
Seq: TypeAlias = Annotated[int, Strict()]
DealNumber: TypeAlias = Annotated[int, Strict(), Field(ge=1, le=LAST_DEAL)]
PersonId: TypeAlias = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
Status: TypeAlias = Literal["playing", "won", "unfinished"]
Activity: TypeAlias = Literal["playing", "presenting", "racing"]
Advice: TypeAlias = Literal["open", "held", "off"]
Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]
Role: TypeAlias = Literal["host", "watcher"]
Reaction: TypeAlias = Literal["clap", "wow", "think", "laugh", "ouch", "heart"]


class Value(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
    )


class Move(Value):
    """Either `card` and `to`, or `draw`. The cards lying on `card` go with it."""

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["card", "to"]}, {"required": ["draw"]}]}
    )

    card: Card = Field(default="", exclude_if=not_)
    to: _Target = Field(
        default="", exclude_if=not_, description="A pile, or the card to pair with."
    )
    draw: bool = Field(default=False, exclude_if=not_)

    @model_validator(mode="after")
    def _check_some_game_has_it(self) -> Self:
        move = self.to_rules()
        if self.draw and (self.card or self.to):
            raise ValueError("a draw has no `card` and no `to`")
        is_known = any(game.is_well_formed(move) for game in VARIANTS.values())
        if not is_known or not (self.card or self.draw):
            raise ValueError("`card` and `to` must name a card and a pile of the game")
        return self

    @classmethod
    def of(cls, move: rules.Move) -> Self:
        return cls(draw=True) if move == DRAW else cls(card=move.card, to=move.to)

    def to_rules(self) -> rules.Move:
        return rules.Move(self.card, self.to)


class CountedMove(Move):
    """A move that is counted as a player's is: the cards that autoplay sends home go with it."""

    autoplay: bool = Field(default=False, exclude_if=not_)


class Step(Value):
    source: Pile = Field(alias="from")
    to: Pile
    cards: list[_AnyCard]
    turned: bool = Field(default=False, exclude_if=not_, description="The cards turn over.")

    @classmethod
    def of(cls, step: rules.Step) -> Self:
        return cls.model_validate(step.to_data())


class _Board(Value):
    def to_rules(self, variant: str | None = None) -> RulesBoard:
        """A board of that variant, or else of the only one that it fits. Raises `Refusal`."""
        try:
            return board_from_data(self.model_dump(), variant)
        except rules.BadBoard as error:
            raise Refusal("bad_message", str(error)) from None


class Board(_Board):
    """Columns list the buried card first. Foundations give the top rank of each suit."""

    columns: list[list[Face]]
    cells: list[Face | None]
    foundations: _Foundations


class KlondikeBoard(_Board):
    """Piles list the buried card first. `down` counts the face-down cards of each column."""

    columns: list[list[Face]]
    down: list[_Count]
    stock: list[Face]
    waste: list[Face]
    foundations: _Foundations


class SpiderBoard(_Board):
    """Piles list the buried card first. `down` counts the face-down cards of each column."""

    columns: list[list[_AnyCard]]
    down: list[_Count]
    stock: list[_AnyCard]
    home: list[_AnyCard]


class PyramidBoard(_Board):
    """The pyramid reads from the top and from the left. Other piles list the buried card first."""

    pyramid: list[Face | None]
    stock: list[Face]
    waste: list[Face]
    home: list[Face]
    pass_number: _Count = Field(alias="pass")


_Boards: TypeAlias = Board | KlondikeBoard | SpiderBoard | PyramidBoard
BOARDS: dict[str, type[_Boards]] = {
    "freecell": Board,
    "klondike": KlondikeBoard,
    "spider": SpiderBoard,
    "pyramid": PyramidBoard,
}
"""Each family's model."""
_FAMILIES: dict[type, str] = {model: family for family, model in BOARDS.items()}


def _family(board: object) -> str:
    """Choosing the model first keeps a bad board's error to the faults in its own game."""
    return (
        family_of(board) if isinstance(board, dict) else _FAMILIES.get(type(board), DEFAULT.family)
    )


AnyBoard: TypeAlias = Annotated[
    Annotated[Board, Tag("freecell")]
    | Annotated[KlondikeBoard, Tag("klondike")]
    | Annotated[SpiderBoard, Tag("spider")]
    | Annotated[PyramidBoard, Tag("pyramid")],
    Discriminator(_family),
]


def board_of(board: RulesBoard) -> AnyBoard:
    return BOARDS[variant_of(board).family].model_validate(board.to_data())


def check_well_formed(board: RulesBoard, move: rules.Move) -> None:
    """A move that only another game could have is a bad message, not an illegal move."""
    game = variant_of(board)
    if not game.is_well_formed(move):
        raise Refusal("bad_message", _("%(game)s has no such move.") % {"game": game.title})


def check_in_deck(variant: str, card: str | None) -> None:
    if card and card not in VARIANTS[variant].deck:
        raise Refusal(
            "bad_message", _("%(game)s has no such card.") % {"game": VARIANTS[variant].title}
        )


class LastEvent(Value):
    """An event without its board, which the State around it holds."""

    seq: int
    kind: rules.Kind
    at: datetime
    node: int = Field(description="Where it arrives in the game's tree. The deal is node 0.")
    parent: int | None = Field(description="The parent of that node.")
    steps: list[Step]
    moves: int = Field(description="The length of the line from the deal to that node.")
    clock: int = Field(description="Milliseconds of play so far.")
    advised: bool = Field(description="Whether a watcher had offered this move.")


class Event(LastEvent):
    board: AnyBoard


class LiveClock(Value):
    """The game's clock between events. It runs on from `reading` between the two server times."""

    reading: int = Field(description="In milliseconds.")
    since: datetime
    until: datetime = Field(description="Equal to `since` while the clock is stopped.")
    server_time: bool = Field(
        default=False,
        exclude_if=not_,
        description="The game is compared with others', so it is timed from the deal with no stop.",
    )


class Someone(Value):
    person: PersonId
    name: str


def play_line(
    board: RulesBoard, moves: Iterable[rules.Move], with_autoplay: Container[int] = ()
) -> Turn[RulesBoard]:
    """Returns the last turn, and refuses an illegal move. `with_autoplay` counts moves from 1."""
    turn = Turn((), board)
    for number, move in enumerate(moves, 1):
        check_well_formed(board, move)
        try:
            turn = variant_of(board).play(turn.board, move, autoplay=number in with_autoplay)
        except rules.IllegalMove as refused:
            raise Refusal(
                "illegal_move",
                _("Move %(number)s: %(reason)s") % {"number": number, "reason": str(refused)},
            ) from None
    return turn
