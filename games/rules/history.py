"""A whole game in memory, for code that builds or checks a log from start to end."""

from collections.abc import Sequence

from games.rules import tree
from games.rules.moves import IllegalMove, Step
from games.rules.registry import variant_of
from games.rules.tree import Arrival, Kind, Node
from games.rules.variant import AnyBoard


class History:
    """A `Tree` that grows as arrivals are added to it."""

    def __init__(self, start: AnyBoard) -> None:
        self.arrivals = [tree.begin(start)]
        self._nodes = [self.current]
        self._children: dict[tuple[int | None, tuple[Step, ...]], Node] = {}
        self._last_child: dict[int | None, Node] = {}

    @property
    def current(self) -> Node:
        return self.arrivals[-1].node

    @property
    def size(self) -> int:
        return len(self._nodes)

    def find(self, node: int) -> Node | None:
        return self._nodes[node] if 0 <= node < self.size else None

    def child_by(self, steps: tuple[Step, ...]) -> Node | None:
        return self._children.get((self.current.id, steps))

    def last_child(self) -> Node | None:
        return self._last_child.get(self.current.id)

    def add(self, arrival: Arrival) -> Arrival:
        node = arrival.node
        if node.id == self.size:
            self._nodes.append(node)
            self._children[node.parent, node.steps] = node
        self._last_child[node.parent] = node
        self.arrivals.append(arrival)
        return arrival

    def replay(self, kind: Kind, node: int, steps: Sequence[Step]) -> Arrival:
        """Adds a logged event. Raises `IllegalMove` unless the rules give that same event."""
        arrival = self._redone(kind, node, tuple(steps))
        if arrival.steps != tuple(steps):
            raise IllegalMove(f"The rules move other cards than this {kind} does.")
        if arrival.node.id != node:
            raise IllegalMove(f"This {kind} arrives at node {arrival.node.id}, not {node}.")
        return self.add(arrival)

    def line(self) -> list[Node]:
        """The nodes from the deal to the current one."""
        nodes = [self.current]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(self._nodes[parent])
        return nodes[::-1]

    def _redone(self, kind: Kind, node: int, steps: tuple[Step, ...]) -> Arrival:
        match kind:
            case "move" if steps and steps[0].cards:
                variant = variant_of(self.current.board)
                move = variant.move_of(steps)
                if not variant.is_well_formed(move):
                    raise IllegalMove(f"There is no such move in {variant.title}.")
                # The log does not say whether autoplay was on; the steps do.
                plain = tree.move(self, move)
                if plain.steps == steps:
                    return plain
                return tree.move(self, move, autoplay=True)
            case "move":
                raise IllegalMove("This move moves no card.")
            case "undo":
                return tree.undo(self)
            case "redo":
                return tree.redo(self)
            case "jump":
                return tree.jump(self, node)
            case "deal":
                raise IllegalMove("A game is dealt only once.")
