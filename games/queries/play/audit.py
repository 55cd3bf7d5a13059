"""Checks a saved game against the rules."""

from typing import cast, get_args

from games import rules
from games.models import Event, Game, Racer
from games.queries.play.clock import MILLISECOND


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
    return _race_fault(game, events)


def _race_fault(game: Game, events: list[Event]) -> str | None:
    racer = Racer.objects.select_related("race").filter(game=game).first() if game.race_id else None
    if racer is None or (ends_at := racer.ends_at or racer.race.ends_at) is None:
        return None
    race, starts_at = racer.race, ends_at - racer.race.limit
    if (game.deal, game.packed_start) != (race.deal, race.start.pack()):
        return f"it is not the deal of race {race.id}"
    if late := [event.seq for event in events if not starts_at <= event.at < ends_at]:
        return f"event {late[0]} lies outside the time of race {race.id}"
    # A game that was still in play when it was read may have gone on since.
    if racer.status == Racer.Status.RACING or game.status == Game.Status.PLAYING:
        return None
    time = (events[-1].at - starts_at) // MILLISECOND if game.status == Game.Status.WON else None
    if wrong := _differences(racer, {"score": game.score, "moves": game.moves, "time": time}):
        return f"its result in race {race.id} has the wrong {wrong}"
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


def _differences(row: Event | Game | Racer, expected: dict[str, object]) -> str:
    wrong = (name for name, value in expected.items() if getattr(row, name) != value)
    return ", ".join(name.removeprefix("packed_") for name in wrong)
