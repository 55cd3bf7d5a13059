"""Checks a saved game against the rules."""

from typing import cast, get_args

from games import rules
from games.models import Event, Game


def find_fault(game: Game) -> str | None:
    """The first thing in the game's log, or in its figures, that the rules do not give."""
    # Only as far as `game` knows: its host may be playing on.
    events = list(game.events.filter(seq__lte=game.last_seq).order_by("seq"))
    seq = game.first_seq
    try:
        start = game.rules.deal(game.deal) if game.deal else game.start
        if start.pack() != game.packed_start:
            return f"it does not start from deal {game.deal}"
        history = rules.History(start)
        for seq, event in enumerate(events, game.first_seq):
            if event.seq != seq:
                return f"event {seq} is missing"
            known_nodes = 0 if seq == game.first_seq else history.size
            if known_nodes:
                history.replay(_kind_of(event), event.node, event.steps)
            if wrong := _differences(event, _event_fields(history, known_nodes)):
                return f"event {seq} has the wrong {wrong}"
    except (rules.IllegalMove, rules.GameOver, ValueError, LookupError) as error:
        return f"event {seq} does not replay: {error}"
    if len(events) != game.last_seq - game.first_seq + 1:
        return f"event {game.first_seq + len(events)} is missing"
    if (game.status == Game.Status.WON) != history.current.board.won:
        return f"its status is {game.status}"
    if wrong := _differences(game, _game_fields(history)):
        return f"it has the wrong {wrong}"
    return None


def _kind_of(event: Event) -> rules.Kind:
    if event.kind not in get_args(rules.Kind):
        raise ValueError(f"{event.kind!r} is no kind of event.")
    return cast(rules.Kind, event.kind)


def _event_fields(history: rules.History, known_nodes: int) -> dict[str, object]:
    node = history.current
    return {
        "kind": history.arrivals[-1].kind,
        "node": node.id,
        "parent": node.parent,
        "moves": node.depth,
        "opens_node": history.size > known_nodes,
        "packed_board": node.board.pack(),
    }


def _game_fields(history: rules.History) -> dict[str, object]:
    node = history.current
    return {
        "packed_board": node.board.pack(),
        "score": node.board.score,
        "moves": node.depth,
        "nodes": history.size,
    }


def _differences(row: Event | Game, expected: dict[str, object]) -> str:
    wrong = (name for name, value in expected.items() if getattr(row, name) != value)
    return ", ".join(name.removeprefix("packed_") for name in wrong)
