"""Saved games as files."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, cast

from games.models import Event, Game
from games.notation import (
    Format,
    GameLog,
    LoggedEvent,
    write_board,
    write_record,
    write_solution,
)
from games.protocol.refusals import Refusal
from games.queries.games import event_at
from games.rules import Arrival, Kind, Node

ManyFormat: TypeAlias = Literal["record", "solution"]


def export_games(games: Iterable[Game], format: Format) -> Iterator[str]:
    """One file, a game at a time. A game that is deleted meanwhile is left out."""
    if format == "board":
        texts = (write_board(game.board) for game in games)
    else:
        logs = (log for game in games if (log := log_of(game)).events)
        if format == "record":
            return write_record(logs)
        texts = (write_solution(log) for log in logs)
    return (("\n" if index else "") + text for index, text in enumerate(texts))


def export_games_of(player_id: str, format: Format) -> Iterator[str]:
    return export_games(games_hosted_by(player_id), format)


def games_hosted_by(player_id: str) -> list[Game]:
    return list(Game.objects.filter(host_id=player_id).order_by("created_at", "id"))


def position(game: Game, seq: int | None) -> Event:
    """The event with that seq, or without one the newest."""
    if event := event_at(game, game.last_seq if seq is None else seq):
        return event
    raise Refusal(
        "not_found", f"This game's positions go from {game.first_seq} to {game.last_seq}."
    )


def file_name(game: Game, ending: str) -> str:
    return f"freecell-{game.deal or 'custom'}-{game.id}{ending}"


def ending_of(format: Format) -> str:
    return ".json" if format == "record" else f"-{format}.txt"


def log_of(game: Game) -> GameLog:
    nodes: dict[int, Node] = {}
    events = []
    for event in game.events.order_by("seq"):
        steps = event.steps
        if event.opens_node:
            nodes[event.node] = Node(event.node, event.parent, event.moves, steps, event.board)
        arrival = Arrival(cast(Kind, event.kind), nodes[event.node], steps)
        events.append(LoggedEvent(arrival, event.at, event.clock, event.advised))
    return GameLog(game.deal, events, game.assisted)
