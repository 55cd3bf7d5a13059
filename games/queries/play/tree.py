"""A game's tree, read from its log by index, one node at a time."""

from typing import Any

from games.models import Event, statements
from games.rules import Node, Step
from games.rules.moves import pack_steps

MAX_REMEMBERED_NODES = 100


class StoredTree:
    """The `rules.tree.Tree` of a game, with the cursor where its newest event left it.

    It remembers the newest nodes that it saw opened, with their children, to save most reads.
    """

    def __init__(self, newest: Event) -> None:
        self._remembered: dict[int, tuple[Node, dict[tuple[Step, ...], Node]]] = {}
        self.newest = newest
        # Only an event that came from the parent holds the steps that lead to its node.
        is_from_parent = newest.kind in ("deal", "move", "redo")
        node = _node(newest) if is_from_parent else self.find(newest.node)
        assert node
        self.advance(newest, node)

    def advance(self, event: Event, node: Node) -> None:
        """Moves the cursor to where the game's next event arrives."""
        self.newest, self.current = event, node
        if not event.opens_node:
            return
        if node.parent in self._remembered:
            self._remembered[node.parent][1][node.steps] = node
        self._remembered[node.id] = (node, {})
        if len(self._remembered) > MAX_REMEMBERED_NODES:
            del self._remembered[next(iter(self._remembered))]

    @property
    def size(self) -> int:
        return self.newest.game.nodes

    def find(self, node: int) -> Node | None:
        if node in self._remembered:
            return self._remembered[node][0]
        return self._opened(node=node)

    def child_by(self, steps: tuple[Step, ...]) -> Node | None:
        if self.current.id in self._remembered:
            return self._remembered[self.current.id][1].get(steps)
        return self._opened(parent=self.newest.node, packed_steps=pack_steps(steps))

    def last_child(self) -> Node | None:
        arrivals = Event.objects.filter(game_id=self.newest.game_id, parent=self.newest.node)
        child = arrivals.order_by("-seq").values_list("node", flat=True).first()
        return None if child is None else self.find(child)

    def _opened(self, **where: Any) -> Node | None:
        event = statements.find(Event, flag="opens_node", game_id=self.newest.game_id, **where)
        return _node(event) if event else None


def _node(event: Event) -> Node:
    return Node(event.node, event.parent, event.moves, event.steps, event.board)
