"""A game's positions, and what the solver has said of them."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from games.models import Event, Finding
from games.protocol.frames import Span
from games.rules import Board
from games.rules.freecell.moves import unpack_moves
from games.solver import Solution, Verdict
from games.solver.review import inferred


class NodePosition(NamedTuple):
    """A node of a game, with all that the solver needs to judge it."""

    game: str
    node: int
    parent: int | None
    packed_board: str

    @property
    def board(self) -> Board:
        return Board.unpack(self.packed_board)


class StoredSolution(NamedTuple):
    packed_board: str
    solution: Solution


class EventRef(NamedTuple):
    """Where one event left the cursor."""

    seq: int
    kind: str
    node: int


@dataclass(frozen=True, slots=True)
class GameAnalysis:
    """A whole game, as far as verdicts go."""

    spots: dict[int, NodePosition]
    stops: list[EventRef]
    found: dict[int, Verdict]

    @property
    def parents(self) -> dict[int, int | None]:
        return {node: spot.parent for node, spot in self.spots.items()}

    def verdicts(self) -> dict[int, Verdict]:
        """Those that were found, and those that follow from them."""
        return inferred(self.parents, self.found)

    def without(self, verdicts: dict[int, Verdict]) -> list[NodePosition]:
        """Parents first, so that each can start from the line that wins the one before."""
        return [spot for node, spot in self.spots.items() if node not in verdicts]

    def spans(self) -> list[Span]:
        verdicts = self.verdicts()
        return [(stop.seq, verdicts[stop.node]) for stop in self.stops if stop.node in verdicts]


def survey(game: str) -> GameAnalysis:
    spots, stops = {}, []
    log = Event.objects.filter(game_id=game).order_by("seq")
    for seq, kind, node, parent, board in log.values_list(
        "seq", "kind", "node", "parent", "packed_board"
    ):
        stops.append(EventRef(seq, kind, node))
        if node not in spots:
            spots[node] = NodePosition(game, node, parent, board)
    found = Finding.objects.filter(game_id=game).values_list("node", "verdict")
    return GameAnalysis(spots, stops, {node: cast(Verdict, verdict) for node, verdict in found})


def findings(game: str, nodes: list[int]) -> dict[int, StoredSolution]:
    rows = Finding.objects.filter(game_id=game, node__in=nodes)
    return {
        node: StoredSolution(board, Solution(cast(Verdict, verdict), unpack_moves(line)))
        for node, verdict, board, line in rows.values_list(
            "node", "verdict", "packed_board", "packed_line"
        )
    }
