"""A game as a tree of lines. Undo, redo and jump only move a cursor, so no line is lost.

The functions here decide where a command arrives. They read the tree through `Tree`, a node
or two at a time, so that a move costs the same however long the game is.
"""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from games.rules.moves import GameOver, IllegalMove, Move, Step
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard
from games.wording import _

Kind: TypeAlias = Literal["deal", "move", "undo", "redo", "jump"]

ROOT = 0


@dataclass(frozen=True, slots=True)
class Node:
    """A place in the tree. Nodes are numbered in the order in which they were first reached."""

    id: int
    parent: int | None
    depth: int
    steps: tuple[Step, ...]
    """The turn that leads here from the parent."""
    board: AnyBoard


@dataclass(frozen=True, slots=True)
class Arrival:
    """What one event did: how the cursor came to a node, and which cards moved."""

    kind: Kind
    node: Node
    steps: tuple[Step, ...] = ()


class Tree(Protocol):
    @property
    def current(self) -> Node: ...

    @property
    def size(self) -> int:
        """The number of nodes."""

    def find(self, node: int) -> Node | None: ...

    def child_by(self, steps: tuple[Step, ...]) -> Node | None:
        """The current node's child that these steps lead to."""

    def last_child(self) -> Node | None:
        """The current node's child that the cursor was on most recently."""


def begin(board: AnyBoard) -> Arrival:
    return Arrival("deal", Node(ROOT, None, 0, (), board))


def move(tree: Tree, move: Move, *, autoplay: bool = False) -> Arrival:
    """Repeating an undone move re-enters its node."""
    here = _in_play(tree)
    turn = variant_of(here.board).play(here.board, move, autoplay=autoplay)
    node = tree.child_by(turn.steps) or Node(
        tree.size, here.id, here.depth + 1, turn.steps, turn.board
    )
    return Arrival("move", node, turn.steps)


def undo(tree: Tree) -> Arrival:
    here = _in_play(tree)
    parent = None if here.parent is None else tree.find(here.parent)
    if parent is None:
        raise IllegalMove(_("There is nothing to undo."))
    return Arrival("undo", parent, tuple(step.reversed() for step in reversed(here.steps)))


def redo(tree: Tree) -> Arrival:
    _in_play(tree)
    child = tree.last_child()
    if child is None:
        raise IllegalMove(_("There is nothing to redo."))
    return Arrival("redo", child, child.steps)


def jump(tree: Tree, node: int) -> Arrival:
    _in_play(tree)
    target = tree.find(node) if 0 <= node < tree.size else None
    if target is None:
        raise IllegalMove(_("This game has not been in that position."))
    return Arrival("jump", target)


def _in_play(tree: Tree) -> Node:
    if tree.current.board.won:
        raise GameOver
    return tree.current
