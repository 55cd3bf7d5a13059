"""People. A guest has an id and a name before they have a row, so watching writes none."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from games.identity.codes import digest

# An erased racer keeps their place under this name, so that the others keep theirs.
ERASED_NAME = "Anonymous"

ADJECTIVES = (  # noqa: SIM905
    "Amber Bold Brave Breezy Bright Calm Canny Cheery Clever Cosy Curious Dapper Daring Eager "
    "Gentle Golden Happy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Patient Plucky Quiet "
    "Sunny Swift Tidy Witty"
).split()
ANIMALS = (  # noqa: SIM905
    "Alpaca Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron "
    "Ibis Koala Lark Lemur Lynx Marmot Moose Newt Otter Owl Panda Puffin Quail Raven Robin Seal "
    "Tapir Wren"
).split()


@dataclass(frozen=True, slots=True)
class Person:
    """A player or a guest, as a request or a socket has proved itself to be."""

    id: str
    """Public: other people in a room see it. It gives no way back to the token."""
    name: str
    credential: str = field(repr=False)
    """The digest of the token that they came with."""
    is_player: bool
    """Whether they have a `Player` row yet."""
    suspended: bool = False
    used_on: date | None = None
    """The day on which their credential's use was last noted."""

    @classmethod
    def guest(cls, token: str) -> Self:
        credential = digest(token)
        person = guest_id(credential)
        return cls(person, friendly_name(person), credential, is_player=False)


def guest_id(credential: str) -> str:
    return digest(f"person:{credential}")[:16]


def friendly_name(person: str) -> str:
    animal, adjective = divmod(int(person, 16), len(ADJECTIVES))
    return f"{ADJECTIVES[adjective]} {ANIMALS[animal % len(ANIMALS)]}"
