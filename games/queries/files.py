"""Saved games as files."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, TypeAlias, cast

from django.db.models import F, QuerySet, Sum
from django.db.models.functions import Length

from games.limits.definitions import limits
from games.models import Game
from games.notation import (
    Bounds,
    Format,
    GameLog,
    LoggedEvent,
    has_text_notation,
    write_board,
    write_record,
    write_solution,
)
from games.notation.boards.json_board import write_json_board
from games.notation.json_games import write_documents, write_json_solution
from games.protocol.refusals import Refusal
from games.protocol.values import ALL_VARIANTS
from games.queries.play.games import get_event
from games.queries.players.history import games_of
from games.rules import Arrival, Kind, Node
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.variant import AnyBoard
from games.wording import _

ManyFormat: TypeAlias = Literal["record", "solution"]

# A record spends at most these on one deck's boards, and on an event apart from its steps.
_GAME_BYTES, _EVENT_BYTES = 1000, 72
# JSON may spend this on a character of a title.
_TITLE_BYTES = 12
# The shortest packed step, with the space after it.
_STEP_CHARACTERS = 5
# Starting on a game takes about as long as writing this many events.
_EVENTS_FOR_A_GAME = 30


def import_bounds() -> Bounds:
    limit = limits()
    return Bounds(limit.import_bytes, limit.import_games, limit.game_events, limit.import_events)


def export_games(
    games: Sequence[Game], format: Format, track: Callable[[Sequence[Game]], Iterable[Game]] = iter
) -> Iterator[str]:
    """Writes one file, a game at a time. A game that is deleted meanwhile is left out."""
    if format == "board":
        boards = (game.board for game in track(games))
        return _export_boards(boards, as_text=_are_text(games), many=len(games) > 1)
    logs = (log for game in track(games) if (log := log_of(game)).events)
    if format == "record":
        return write_record(logs)
    if _are_text(games):
        return _paragraphs(map(write_solution, logs))
    return write_documents(map(write_json_solution, logs), many=len(games) > 1)


def export_position(game: Game, seq: int | None) -> str:
    board = get_event(game, seq).board
    return "".join(_export_boards([board], as_text=_are_text([game]), many=False))


def export_games_of(
    player_id: str, format: Format, part: int | None, variant: str = ALL_VARIANTS
) -> Iterator[str]:
    """Writes one of a player's `parts_of`, counted from 1. None asks for the only one.

    The first piece is the ending of the file's name, which depends on the games in it.
    """
    parts = parts_of(player_id, variant)
    last = {"last": len(parts)}
    if part is None and len(parts) > 1:
        message = _("Your games need several files. Ask for each, from part=1 to part=%(last)s.")
        raise Refusal("limit_reached", message % last)
    if part is not None and not 1 <= part <= len(parts):
        raise Refusal("not_found", _("The parts of your games go from 1 to %(last)s.") % last)
    games = list(games_hosted_by(player_id, variant).filter(id__in=parts[(part or 1) - 1]))
    yield _ending_of(games, format)
    yield from export_games(games, format)


def games_hosted_by(player_id: str, variant: str = ALL_VARIANTS) -> QuerySet[Game]:
    """Selects those that My games lists, oldest first."""
    return games_of(player_id, variant).order_by("created_at", "id")


def export_size(player_id: str) -> int:
    """Estimates the work of writing all of a player's games, as a number of events."""
    events = Sum(F("last_seq") - F("first_seq") + _EVENTS_FOR_A_GAME, default=0)
    return int(games_of(player_id).aggregate(events=events)["events"])


def parts_of(player_id: str, variant: str = ALL_VARIANTS) -> list[list[str]]:
    """Groups the ids of a player's games, so that each makes a file small enough to import."""
    bounds = import_bounds()
    parts: list[list[str]] = [[]]
    part_events = part_bytes = 0
    games = games_hosted_by(player_id, variant).annotate(steps=Sum(Length("events__packed_steps")))
    rows = games.values_list("id", "variant", "first_seq", "last_seq", "steps", "title")
    for game, name, first, last, steps, title in rows:
        logged = last - first + 1
        most_steps = (logged + (steps or 0)) // _STEP_CHARACTERS
        # A solution writes each automatic step as a move, which comes back as an event.
        events = max(logged, 1 + most_steps)
        boards = _GAME_BYTES * len(VARIANTS[name].deck) // len(DEFAULT.deck)
        size = (
            boards + _TITLE_BYTES * len(title) + logged * _EVENT_BYTES + (steps or 0) + most_steps
        )
        is_full = (
            len(parts[-1]) == bounds.games
            or part_events + events > bounds.file_events
            or part_bytes + size > bounds.bytes
        )
        if is_full and parts[-1]:
            parts.append([])
            part_events = part_bytes = 0
        parts[-1].append(game)
        part_events += events
        part_bytes += size
    return parts


def file_name(game: Game, ending: str) -> str:
    return f"{game.variant}-{game.deal or 'custom'}-{game.id}{ending}"


def export_name(game: Game, format: Format) -> str:
    return file_name(game, _ending_of([game], format))


def log_of(game: Game) -> GameLog:
    nodes: dict[int, Node] = {}
    events = []
    for event in game.events.order_by("seq"):
        steps = event.steps
        if event.opens_node:
            nodes[event.node] = Node(event.node, event.parent, event.moves, steps, event.board)
        arrival = Arrival(cast(Kind, event.kind), nodes[event.node], steps)
        events.append(LoggedEvent(arrival, event.at, event.clock, event.advised))
    return GameLog(game.deal, events, game.assisted, game.title)


def _ending_of(games: Iterable[Game], format: Format) -> str:
    return ".json" if format == "record" else f"-{format}.{'txt' if _are_text(games) else 'json'}"


def _are_text(games: Iterable[Game]) -> bool:
    return all(has_text_notation(game.variant) for game in games)


def _export_boards(boards: Iterable[AnyBoard], *, as_text: bool, many: bool) -> Iterator[str]:
    if as_text:
        return _paragraphs(map(write_board, boards))
    return write_documents(map(write_json_board, boards), many=many)


def _paragraphs(texts: Iterable[str]) -> Iterator[str]:
    return (("\n" if index else "") + text for index, text in enumerate(texts))
