"""A whole game as a file holds it: what readers give and writers take."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias

from games.notation.errors import Fault
from games.rules import Arrival, Node
from games.rules.variant import AnyBoard
from games.wording import _

Format: TypeAlias = Literal["record", "solution", "board"]


@dataclass(frozen=True, slots=True)
class LoggedEvent:
    arrival: Arrival
    at: datetime | None = None
    """Boards and solutions have no times."""
    clock: int = 0
    """Milliseconds of play so far."""
    advised: bool = False


@dataclass(frozen=True, slots=True)
class GameLog:
    """Holds every event of one game, undone lines included."""

    deal: int | None
    events: Sequence[LoggedEvent]
    """The first is the deal."""
    assisted: bool = False
    title: str = ""

    @property
    def start(self) -> AnyBoard:
        return self.events[0].arrival.node.board

    @property
    def board(self) -> AnyBoard:
        return self.events[-1].arrival.node.board

    @property
    def status(self) -> Literal["won", "unfinished"]:
        return "won" if self.board.won else "unfinished"

    def line(self) -> list[Node]:
        """From the deal to the last position, without the lines that were undone."""
        nodes = {event.arrival.node.id: event.arrival.node for event in self.events}
        line = [self.events[-1].arrival.node]
        while (parent := line[-1].parent) is not None:
            line.append(nodes[parent])
        return line[::-1]


@dataclass(frozen=True, slots=True)
class ReadGame:
    log: GameLog
    format: Format
    note: str = ""
    """What the reader had to assume."""


@dataclass(frozen=True, slots=True)
class RefusedGame:
    deal: int | None
    error: Fault
    message: str


def assume_variant(fitting: Sequence[str], preferred: str | None) -> tuple[str, str]:
    """Chooses the variant of a board whose format cannot name one. Also gives the game's note."""
    if preferred and preferred in fitting:
        return preferred, ""
    note = _(
        "The file does not say which game this is, so it was read as %(name)s. To have "
        "%(names)s, choose that and import it again."
    ) % {"name": fitting[0], "names": " or ".join(fitting[1:])}
    return fitting[0], note if fitting[1:] else ""
