"""The game that every host plays: seeded, legal and endless, with the board after each event."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

from games import rules
from games.protocol import values
from games.protocol.frames import State
from games.rules import tree
from games.rules.freecell.board import as_freecell

DEAL = 617
UNDO_CHANCE = 0.15


@dataclass(frozen=True, slots=True)
class ScriptedEvent:
    seq: int
    """Of the event that it makes."""
    command: bytes
    """What a host sends to FreeCell Live."""
    state: bytes
    """The State that follows, which is what a host sends to a relay."""


def scripted_events(seed: int = 0) -> Iterator[ScriptedEvent]:
    """A player who wanders, and so keeps the solver busier than one who follows a winning line."""
    chance = random.Random(seed)
    history = rules.History(rules.deal(DEAL))
    for seq in count(2):
        arrival = history.add(_choose(history, chance))
        command: dict[str, object] = {"type": arrival.kind, "id": str(seq), "seq": seq - 1}
        if arrival.kind == "move":
            move = arrival.steps[0].move
            command |= {"card": move.card, "to": move.to}
        yield ScriptedEvent(seq, json.dumps(command).encode(), _state(seq, arrival))


def _choose(history: rules.History, chance: random.Random) -> rules.Arrival:
    node = history.current
    if node.parent is None or chance.random() > UNDO_CHANCE:
        board = as_freecell(node.board)
        moves = rules.legal_moves(board)
        for move in chance.sample(moves, len(moves)):
            between_cells = board.pile_of(move.card) in rules.CELLS and move.to in rules.CELLS
            if not between_cells and not (arrival := tree.move(history, move)).node.board.won:
                return arrival
    return tree.undo(history)


def _state(seq: int, arrival: rules.Arrival) -> bytes:
    node, clock = arrival.node, 250 * (seq - 2)
    last = values.LastEvent(
        seq=seq,
        kind=arrival.kind,
        at=datetime.now(UTC),
        node=node.id,
        parent=node.parent,
        steps=[values.Step.of(step) for step in arrival.steps],
        moves=node.depth,
        clock=clock,
        advised=False,
    )
    state = State(
        seq=seq,
        game="g" * 16,
        deal=DEAL,
        status="playing",
        score=node.board.score,
        moves=node.depth,
        clock=clock,
        assisted=False,
        advised=False,
        board=values.Board.of(node.board),
        last=last,
        live_clock=values.LiveClock(reading=clock, since=last.at, until=last.at),
        winner=None,
    )
    return state.model_dump_json().encode()
