"""Writing the record, and reading it back through the rules."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC

from pydantic import ValidationError

from games.notation.boards.json_board import BOARD_FIELDS
from games.notation.errors import Unreadable, as_clause, quoted
from games.notation.game_log import GameLog, LoggedEvent, ReadGame
from games.notation.record_schema import (
    FORMAT,
    OTHER_VARIANTS,
    READABLE_VERSIONS,
    VERSION,
    RecordedEvent,
    RecordedGame,
    RecordedOtherGame,
)
from games.rules import Arrival, BadBoard, History, IllegalMove, Step
from games.rules.moves import pack_steps, unpack_steps
from games.rules.registry import VARIANTS
from games.rules.tree import undo
from games.rules.variant import AnyBoard, Variant
from games.wording import Amount, _


def write_record(logs: Iterable[GameLog]) -> Iterator[str]:
    """Yields the record's text a game at a time, with each event on a line of its own."""
    yield f'{{"format":"{FORMAT}","version":{VERSION},"games":['
    for index, log in enumerate(logs):
        fields = {
            "variant": log.start.variant,
            "deal": log.deal,
            "status": log.status,
            "assisted": log.assisted,
            **({"title": log.title} if log.title else {}),
            "start": log.start.to_data(),
            "board": log.board.to_data(),
        }
        head = "".join(f'"{name}":{_compact(value)},\n' for name, value in fields.items())
        events = ",\n".join(_event_lines(log.events))
        yield f'{"," if index else ""}\n{{{head}"events":[\n{events}\n]}}'
    yield "\n]}\n"


def games_in_record(record: object) -> list[object]:
    """Returns the games unchecked, so that one bad game does not stop the rest."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Unreadable(
            f'This JSON is not a record or a board: it lacks "format": "{FORMAT}", '
            f"and has none of {', '.join(map(json.dumps, sorted(BOARD_FIELDS)))}."
        )
    if (version := record.get("version")) not in READABLE_VERSIONS or version is True:
        raise Unreadable(
            f"This record is of version {quoted(repr(version))}; "
            f"this server reads {' and '.join(map(str, READABLE_VERSIONS))}."
        )
    if not isinstance(games := record.get("games"), list):
        raise Unreadable('This record has no list of "games".')
    return games


def read_recorded(game: object, most_events: int) -> ReadGame:
    recorded = _validated(game)
    if len(recorded.events) > most_events:
        raise Unreadable(
            _("A game has at most %(most_events)s events; this one has %(length)s.")
            % {"most_events": Amount(most_events), "length": Amount(len(recorded.events))},
            "limit_reached",
        )
    start = _board(recorded, "start")
    if recorded.deal and VARIANTS[recorded.variant].deal(recorded.deal) != start:
        raise Unreadable(f"This game's `start` is not deal {recorded.deal}.")
    events = list(_replayed(start, recorded.events))
    log = GameLog(recorded.deal, events, recorded.assisted, recorded.title)
    if log.board != _board(recorded, "board"):
        raise Unreadable("This game's events do not lead to its `board`.")
    if log.status != recorded.status:
        raise Unreadable(f"This game says that it is {recorded.status}, but it is {log.status}.")
    return ReadGame(log, "record")


def _event_lines(events: Sequence[LoggedEvent]) -> Iterator[str]:
    newest = 0
    for event in events:
        arrival, node = event.arrival, event.arrival.node.id
        at = event.at and event.at.astimezone(UTC).isoformat().replace("+00:00", "Z")
        fields = [arrival.kind, node, at, event.clock, event.advised]
        if node > newest:
            newest = node
            fields.append(" ".join(map(_word, arrival.steps)))
        yield _compact(fields)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _validated(game: object) -> RecordedGame | RecordedOtherGame:
    variant = game.get("variant") if isinstance(game, dict) else None
    if isinstance(variant, str) and variant not in VARIANTS:
        raise Unreadable(f"This game's `variant`, {quoted(variant)}, is unknown here.")
    model = RecordedOtherGame if variant in OTHER_VARIANTS else RecordedGame
    try:
        return model.model_validate_json(json.dumps(game))
    except RecursionError:
        raise Unreadable("This game is nested too deeply.") from None
    except ValidationError as faults:
        fault = faults.errors()[0]
        match fault["loc"]:
            case ("events", int(index), *inner):
                fields = dict(enumerate(RecordedEvent._fields))
                names = [fields.get(part, "") if isinstance(part, int) else part for part in inner]
                where = ", ".join([f"Event {index + 1}", *map(quoted, filter(None, names))])
            case ():
                where = "This game"
            case path:
                where = f"This game's {quoted('.'.join(map(str, path)))}"
        raise Unreadable(
            _("%(where)s: %(reason)s.") % {"where": where, "reason": as_clause(fault["msg"])}
        ) from None


def _board(game: RecordedGame | RecordedOtherGame, name: str) -> AnyBoard:
    variant: Variant[AnyBoard] = VARIANTS[game.variant]
    try:
        return variant.from_data(dict(getattr(game, name)))
    except BadBoard as fault:
        raise Unreadable(f"This game's `{name}`: {as_clause(fault)}") from None


def _replayed(start: AnyBoard, events: Sequence[RecordedEvent]) -> Iterator[LoggedEvent]:
    if (events[0].kind, events[0].node, events[0].steps) != ("deal", 0, ""):
        raise Unreadable("Event 1: a game starts with its deal, at node 0.")
    history = History(start)
    for number, event in enumerate(events, 1):
        try:
            arrival = _replay(history, event) if number > 1 else history.arrivals[0]
        except IllegalMove as refusal:
            raise Unreadable(f"Event {number}: {as_clause(refusal)}", "illegal_move") from None
        yield LoggedEvent(arrival, event.at, event.clock, event.advised)


def _replay(history: History, event: RecordedEvent) -> Arrival:
    steps: Sequence[Step] = [_step(word) for word in event.steps.split()]
    if not steps and event.kind == "undo":
        steps = undo(history).steps
    elif not steps and event.kind in ("move", "redo") and (known := history.find(event.node)):
        steps = known.steps
    return history.replay(event.kind, event.node, steps)


def _word(step: Step) -> str:
    """The packed step, with a colon before its cards."""
    packed = pack_steps([step])
    return ":".join(packed.rsplit(">", 1)) if ">" in packed else f"{packed[:2]}:{packed[2:]}"


def _step(word: str) -> Step:
    return unpack_steps(word.replace(":", ">" if ">" in word else ""))[0]
