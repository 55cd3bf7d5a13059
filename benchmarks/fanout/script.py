"""The game that every host plays: seeded, legal and endless, with the board after each event."""

import json
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from games import rules
from games.protocol import values
from games.protocol.frames import State
from games.rules import tree
from games.rules.cards import builds_on, rank
from games.rules.freecell.board import as_freecell

DEAL = 617
UNDO_CHANCE = 0.15


@dataclass(frozen=True, slots=True)
class ScriptedEvent:
    """One event of the script, with the command that a host sends to FreeCell Live to make it."""

    seq: int
    command: bytes
    arrival: rules.Arrival

    @property
    def moves(self) -> int:
        return self.arrival.node.depth

    @property
    def state(self) -> bytes:
        """The State that follows, which is what a host sends to a peer."""
        return _state(self.seq, self.arrival)


def arrivals(seed: int = 0) -> Iterator[rules.Arrival]:
    """A player who wanders, and so keeps the solver busier than one who follows a winning line."""
    chance = random.Random(seed)
    history = rules.History(rules.deal(DEAL))
    while True:
        yield history.add(_choose(history, chance))


def scripted_events(seed: int = 0) -> Iterator[ScriptedEvent]:
    for seq, arrival in enumerate(arrivals(seed), 2):
        command: dict[str, object] = {"type": arrival.kind, "id": str(seq), "seq": seq - 1}
        if arrival.kind == "move":
            move = arrival.steps[0].move
            command |= {"card": move.card, "to": move.to}
        yield ScriptedEvent(seq, json.dumps(command).encode(), arrival)


def _choose(history: rules.History, chance: random.Random) -> rules.Arrival:
    node = history.current
    if node.parent is None or chance.random() > UNDO_CHANCE:
        moves = list(_likely_moves(as_freecell(node.board)))
        for move in chance.sample(moves, len(moves)):
            with suppress(rules.IllegalMove):
                if not (arrival := tree.move(history, move)).node.board.won:
                    return arrival
    return tree.undo(history)


def _likely_moves(board: rules.Board) -> Iterator[rules.Move]:
    """Moves of one card, most of them legal. `legal_moves` would take ten times as long."""
    tops = [column[-1] if column else None for column in board.columns]
    free_cell = [name for name, card in zip(rules.CELLS, board.cells, strict=True) if not card][:1]
    for card in filter(None, (*tops, *board.cells)):
        for name, top in zip(rules.COLUMNS, tops, strict=True):
            if not top or builds_on(card, top):
                yield rules.Move(card, name)
        if card in tops:
            yield from (rules.Move(card, name) for name in free_cell)
        if rank(card) == board.home(card[1]) + 1:
            yield rules.Move(card, rules.HOME)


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
        variant="freecell",
        seq=seq,
        game="g" * 16,
        deal=DEAL,
        status="playing",
        score=node.board.score,
        moves=node.depth,
        clock=clock,
        assisted=False,
        advised=False,
        board=values.board_of(node.board),
        last=last,
        live_clock=values.LiveClock(reading=clock, since=last.at, until=last.at),
        winner=None,
    )
    return state.model_dump_json().encode()
