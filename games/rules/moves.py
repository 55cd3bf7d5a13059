"""Moves and steps, which every game shares, and the packed forms that the database holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NotRequired, Self, TypeAlias, TypedDict

from games.rules.cards import Card
from games.wording import _

Pile: TypeAlias = str

HOME: Pile = "h"
STOCK: Pile = "s"
WASTE: Pile = "w"

split_cards = re.compile("..").findall
"""Cuts "9H8S" into its two-letter cards."""
split_twins = re.compile("...").findall
"""Cuts "TS79S2" into its three-letter cards."""


class IllegalMove(ValueError):
    """The rules refuse a move. The message says why, in a player's words."""


class GameOver(IllegalMove):
    def __init__(self) -> None:
        super().__init__(_("This game is won, and a won game is final."))


@dataclass(frozen=True, slots=True)
class Move:
    """Sends `card`, and the cards lying on it, to a pile, or pairs it with the card `to`."""

    card: Card
    to: Pile | Card

    def to_data(self) -> dict[str, object]:
        return {"draw": True} if self == DRAW else {"card": self.card, "to": self.to}


DRAW = Move("", "")
"""The move that uses the stock. It names no card and no pile."""

StepData = TypedDict(
    "StepData", {"from": Pile, "to": Pile, "cards": list[Card], "turned": NotRequired[bool]}
)


@dataclass(frozen=True, slots=True)
class Step:
    """Takes cards from one pile to another, by the player's hand or automatically."""

    source: Pile
    to: Pile
    cards: tuple[Card, ...]
    """The cards as they lie at the end of `source`, buried card first."""
    turned: bool = False
    """Whether the cards turn over as one packet, and so arrive in the opposite order.

    A card that turns where it lies has the same `source` and `to`.
    """

    @classmethod
    def from_data(cls, data: StepData) -> Self:
        return cls(data["from"], data["to"], tuple(data["cards"]), data.get("turned", False))

    def to_data(self) -> StepData:
        data: StepData = {"from": self.source, "to": self.to, "cards": list(self.cards)}
        if self.turned:
            data["turned"] = True
        return data

    @property
    def move(self) -> Move:
        """The plain move that makes this step. `Variant.move_of` also knows draws and pairs."""
        return Move(self.cards[0], self.to)

    @property
    def arriving(self) -> tuple[Card, ...]:
        """The cards as they come to lie at the end of `to`."""
        return self.cards[::-1] if self.turned else self.cards

    def applied(self, pile: Pile, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """What a pile that holds `cards` holds after this step."""
        if pile == self.source:
            cards = cards[: -len(self.cards)]
        return cards + self.arriving if pile == self.to else cards

    def reversed(self) -> "Step":
        return Step(self.to, self.source, self.arriving, self.turned)


def onto_same_card(
    move: Move, columns: Sequence[tuple[Card, ...]], others: Sequence[tuple[Card, ...]]
) -> Move:
    """Redirects a move to the one of `others` that ends as its own column does, if any."""
    if not move.to.isdigit():
        return move
    index, ends = int(move.to) - 1, [column[-1:] for column in others]
    end = columns[index][-1:]
    return Move(move.card, str(ends.index(end) + 1)) if end != ends[index] and end in ends else move


def pack_moves(moves: Iterable[Move]) -> str:
    """A word for each move: "9H3", or "TS7>10" unless the card has two letters and `to` one."""
    return " ".join(
        move.card + ("" if len(move.card) == 2 and len(move.to) == 1 else ">") + move.to
        for move in moves
    )


def unpack_moves(text: str) -> tuple[Move, ...]:
    return tuple(
        Move(*word.split(">")) if ">" in word else Move(word[:2], word[2]) for word in text.split()
    )


def pack_steps(steps: Iterable[Step]) -> str:
    """A word for each step: "6b2C", or "10>1>TS7,9S2" for longer names. "~" marks turned cards."""
    return " ".join(map(_pack_step, steps))


def unpack_steps(text: str) -> tuple[Step, ...]:
    return tuple(map(_unpack_step, text.split()))


def _pack_step(step: Step) -> str:
    piles, cards = step.source + step.to, "".join(step.cards)
    if len(piles) == 2 and len(cards) == 2 * len(step.cards) and not step.turned:
        return piles + cards
    return f"{'~' * step.turned}{step.source}>{step.to}>{','.join(step.cards)}"


def _unpack_step(word: str) -> Step:
    if ">" not in word:
        return Step(word[0], word[1], tuple(split_cards(word, 2)))
    source, to, cards = word.removeprefix("~").split(">")
    return Step(source, to, tuple(cards.split(",")), word.startswith("~"))
