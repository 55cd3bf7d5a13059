"""A game and its log, as the protocol shows them."""

from typing import cast

from pydantic_core import to_json

from games.identity.codes import is_game_id
from games.models import Event, Game
from games.protocol import values
from games.protocol.frames import State
from games.protocol.refusals import Refusal, no_such_game
from games.protocol.values import LARGEST_SEQ
from games.queries.play.clock import live_clock
from games.rules.deal_tables import Difficulty
from games.wording import _


def find_game(game_id: str) -> Game | None:
    if not is_game_id(game_id):
        return None
    return Game.objects.select_related("host").filter(id=game_id).first()


def get_game(game_id: str) -> Game:
    if game := find_game(game_id):
        return game
    raise no_such_game()


def event_at(game: Game, seq: int) -> Event | None:
    return game.events.filter(seq=seq).first() if 0 <= seq <= LARGEST_SEQ else None


def events_after(game: Game, seq: int, limit: int) -> tuple[list[bytes], bool]:
    """The JSON of each `values.Event`, oldest first, and whether there are more.

    They are written one by one and without that model: a replay has thousands, and a move waits
    for any one call into pydantic to end.
    """
    after = min(max(seq, 0), LARGEST_SEQ)
    events = list(game.events.filter(seq__gt=after).defer("command").order_by("seq")[: limit + 1])
    shown = (event_fields(event) | {"board": event.board.to_data()} for event in events[:limit])
    return [to_json(fields) for fields in shown], len(events) > limit


def state_after(event: Event) -> State:
    """The State of a room whose newest event this is."""
    game, board = event.game, event.board
    winner = game.host if board.won else None
    return State(
        seq=event.seq,
        game=game.id,
        variant=game.variant,
        deal=game.deal,
        title=game.title,
        daily=game.daily,
        difficulty=cast(Difficulty, game.difficulty) or None,
        status="won" if board.won else "playing",
        score=board.score,
        moves=event.moves,
        clock=event.clock,
        assisted=game.assisted,
        advised=game.advised,
        board=values.board_of(board),
        last=values.LastEvent.model_validate(event_fields(event)),
        live_clock=live_clock(event),
        winner=values.Someone(person=winner.id, name=winner.name) if winner else None,
    )


def event_fields(event: Event) -> dict[str, object]:
    return {
        "seq": event.seq,
        "kind": event.kind,
        "at": event.at,
        "node": event.node,
        "parent": event.parent,
        "steps": [step.to_data() for step in event.steps],
        "moves": event.moves,
        "clock": event.clock,
        "advised": event.advised,
    }


def get_event(game: Game, seq: int | None) -> Event:
    """Returns the event with that seq, or without one the newest."""
    if event := event_at(game, game.last_seq if seq is None else seq):
        return event
    raise Refusal(
        "not_found",
        _("This game's positions go from %(first)s to %(last)s.")
        % {"first": game.first_seq, "last": game.last_seq},
    )
