"""A game's positions, and what the solver has said of them."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from games.models import Event, Finding
from games.protocol.frames import Span, State
from games.rules import Move
from games.rules.moves import unpack_moves
from games.rules.registry import unpack_board
from games.rules.variant import AnyBoard
from games.solver import Verdict
from games.solver.choices import Choices
from games.solver.review import inferred, line_to


class NodePosition(NamedTuple):
    """Names a node of a game, with all that is needed to solve it."""

    game: str
    node: int
    parent: int | None
    packed_board: str

    @classmethod
    def of(cls, state: State) -> "NodePosition":
        board = state.board.to_rules(state.variant)
        return cls(state.game, state.last.node, state.last.parent, board.pack())

    @property
    def board(self) -> AnyBoard:
        return unpack_board(self.packed_board)


class StoredVerdict(NamedTuple):
    """Holds what the solver found for a board, packed as the database keeps it."""

    packed_board: str
    verdict: Verdict
    packed_line: str = ""
    packed_choices: str = ""
    """Empty until they have been judged."""

    @property
    def is_decided(self) -> bool:
        return self.verdict != "unknown"

    @property
    def choices(self) -> Choices:
        return Choices.unpack(self.packed_choices)

    @property
    def moves(self) -> tuple[Move, ...]:
        return unpack_moves(self.packed_line)


class EventRef(NamedTuple):
    """Says at which node an event arrived."""

    seq: int
    kind: str
    node: int


@dataclass(frozen=True, slots=True)
class GameVerdicts:
    """Holds a whole game's tree and events, with the verdicts found so far by node."""

    positions: dict[int, NodePosition]
    events: list[EventRef]
    found: dict[int, Verdict]

    @property
    def parents(self) -> dict[int, int | None]:
        return {node: position.parent for node, position in self.positions.items()}

    def verdicts(self) -> dict[int, Verdict]:
        """Returns those that were found, and those that follow from them."""
        return inferred(self.parents, self.found)

    def without(self, verdicts: dict[int, Verdict]) -> list[NodePosition]:
        """Lists parents first, so that each can start from the line that wins the one before."""
        return [position for node, position in self.positions.items() if node not in verdicts]

    def final_line(self) -> list[int]:
        """The nodes from the deal to where the last event arrived."""
        return line_to(self.parents, self.events[-1].node) if self.events else []

    def spans(self) -> list[Span]:
        verdicts = self.verdicts()
        return [(seq, verdicts[node]) for seq, _, node in self.events if node in verdicts]


def verdicts_of(game: str) -> GameVerdicts:
    positions, events = {}, []
    log = Event.objects.filter(game_id=game).order_by("seq")
    for seq, kind, node, parent, board in log.values_list(
        "seq", "kind", "node", "parent", "packed_board"
    ):
        events.append(EventRef(seq, kind, node))
        if node not in positions:
            positions[node] = NodePosition(game, node, parent, board)
    found = Finding.objects.filter(game_id=game).values_list("node", "verdict")
    return GameVerdicts(positions, events, cast(dict[int, Verdict], dict(found)))


def unsolved_positions(game: str, after: int, count: int) -> list[NodePosition]:
    """Lists the next nodes above `after` that have no stored verdict, parents first."""
    solved = Finding.objects.filter(game_id=game, node__gt=after).values("node")
    nodes = Event.objects.filter(game_id=game, opens_node=True, node__gt=after).order_by("node")
    rows = nodes.exclude(node__in=solved).values_list("node", "parent", "packed_board")
    return [NodePosition(game, *row) for row in rows[:count]]


def stored_verdicts(game: str, nodes: list[int]) -> dict[int, StoredVerdict]:
    rows = Finding.objects.filter(game_id=game, node__in=nodes)
    return {
        node: StoredVerdict(*values)
        for node, *values in rows.values_list("node", *StoredVerdict._fields)
    }


def recent_positions(
    game: str, first: int, last: int
) -> list[tuple[int, NodePosition, Choices | None]]:
    """Lists where each event from `first` to `last` arrived, with any choices that are stored."""
    events = Event.objects.filter(game_id=game, seq__range=(first, last)).order_by("seq")
    rows = list(events.values_list("seq", "node", "parent", "packed_board"))
    stored = stored_verdicts(game, [row[1] for row in rows])
    choices = {node: found.choices for node, found in stored.items() if found.packed_choices}
    return [
        (seq, NodePosition(game, node, parent, board), choices.get(node))
        for seq, node, parent, board in rows
    ]
