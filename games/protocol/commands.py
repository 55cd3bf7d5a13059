"""What a client sends up a socket. Each command gets one `ack` or one `error`."""

import re
from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from games.protocol.daily import DealChoice
from games.protocol.lessons import Mark
from games.protocol.refusals import malformed
from games.protocol.values import (
    AnyBoard,
    Card,
    CountedMove,
    Move,
    PersonId,
    Reaction,
    Seq,
    Value,
    VariantName,
)

CommandId: TypeAlias = Annotated[str, Field(max_length=64)]


class Command(Value):
    model_config = ConfigDict(strict=True)

    id: CommandId


class GameCommand(Command):
    """Only the host's. Resending a saved one returns its first `ack` and changes nothing."""

    seq: Seq
    after: CommandId | None = Field(
        default=None,
        description="The command that this one was queued behind. "
        "Unless that is what made the room's current `seq`, this one is stale.",
    )
    clock: float | None = Field(
        default=None,
        ge=0,
        allow_inf_nan=False,
        description="The host's own reading of the game's clock, in milliseconds.",
    )
    age: int | None = Field(
        default=None,
        ge=0,
        description="For a command that waited offline: the milliseconds since it was made. "
        "It dates a `deal` number, and says on which day a daily deal was won.",
    )


class MakeMove(Move, GameCommand):
    type: Literal["move"]
    autoplay: bool | None = None


class Undo(GameCommand):
    type: Literal["undo"]


class Redo(GameCommand):
    type: Literal["redo"]


class Jump(GameCommand):
    type: Literal["jump"]
    node: int


class Deal(DealChoice, GameCommand):
    """The room's next game: a random deal unless another is asked for."""

    type: Literal["deal"]
    variant: VariantName | None = Field(default=None, description="Left out, the game stays.")


class Ping(Command):
    """Open to any socket. Its `ack` shows that the connection is alive."""

    type: Literal["ping"]


class Say(Command):
    """Resending a posted line, with its `id`, gets an `ack` and posts nothing."""

    type: Literal["chat"]
    text: str


class Suggest(Command):
    type: Literal["suggest"]
    seq: Seq
    moves: list[Move] = Field(min_length=1)


class React(Command):
    type: Literal["react"]
    reaction: Reaction


class Rename(Command):
    type: Literal["rename"]
    name: str


class PickUp(Command):
    """Shows watchers the card in the host's hand. Null puts it down."""

    type: Literal["hold"]
    card: Card | None


class SetClock(Command):
    """Only the host's. It stops the game's clock, or lets it run for a minute from now."""

    type: Literal["clock"]
    running: bool


class Dismiss(Command):
    type: Literal["dismiss"]
    offer: str = Field(pattern="^[0-9a-f]{1,32}$")


class Mute(Command):
    type: Literal["mute"]
    person: PersonId
    muted: bool = True


class Remove(Command):
    type: Literal["remove"]
    person: PersonId
    delete_lines: bool = Field(default=False, description="Deletes all that they said here too.")


class Admit(Command):
    """Only the host's. Lets one person into a locked room, or declines their request to enter."""

    type: Literal["admit"]
    person: PersonId
    admitted: bool = True


class DeleteLine(Command):
    """The host's, or the author's. It also takes away the offer that the line made."""

    type: Literal["delete_line"]
    line: int


class ClearChat(Command):
    type: Literal["clear_chat"]


class ReplaceLink(Command):
    type: Literal["replace_link"]


class HandOver(Command):
    """Offers the room to a watcher. Null takes the offer back."""

    type: Literal["hand_over"]
    person: PersonId | None


class AnswerHandOver(Command):
    type: Literal["answer_hand_over"]
    accept: bool


class AskTurn(Command):
    """A watcher asks to be handed the room, or with `asking` false withdraws the request."""

    type: Literal["ask_turn"]
    asking: bool = True


class DeclineTurn(Command):
    type: Literal["decline_turn"]
    person: PersonId


class TakeBack(Command):
    """Only the founder's, and only once the host has gone."""

    type: Literal["take_back"]


class AskHint(Command):
    """Only the host's. It marks the game as assisted."""

    type: Literal["hint"]
    seq: Seq


class Rescue(GameCommand):
    """Jumps back to the last winnable position, if there is one to go back to. Assisted too."""

    type: Literal["rescue"]


class Judge(Command):
    """A watcher's question about their private copy of the board."""

    type: Literal["judge"]
    board: AnyBoard
    variant: VariantName | None = Field(default=None, description="Left out, it is the room's.")


class Present(Command):
    """Only the host's. Shows the room a saved game, or with a null `game` goes back to live."""

    type: Literal["present"]
    game: str | None
    at: Seq | None = Field(default=None, description="One of its events. A `game` needs it.")
    moves: list[CountedMove] = Field(default=[], description="Played from there.")
    keep: int = Field(
        default=0, ge=0, description="So many moves of the line on show come before `moves`."
    )


class Point(Command):
    """Replaces the sender's marks, of which there may be 8."""

    type: Literal["point"]
    marks: list[Mark]


ClientFrame: TypeAlias = Annotated[
    MakeMove
    | Undo
    | Redo
    | Jump
    | Deal
    | Ping
    | Say
    | Suggest
    | React
    | Rename
    | PickUp
    | SetClock
    | Dismiss
    | Mute
    | Remove
    | Admit
    | DeleteLine
    | ClearChat
    | ReplaceLink
    | HandOver
    | AskTurn
    | DeclineTurn
    | TakeBack
    | AskHint
    | Rescue
    | Judge
    | Present
    | Point
    | AnswerHandOver,
    Field(discriminator="type"),
]

_client_frame: TypeAdapter[ClientFrame] = TypeAdapter(ClientFrame)
_command_id: TypeAdapter[str] = TypeAdapter(CommandId)
_ID_FIELD = re.compile(rb'"id"\s*:\s*("(?:[^"\\]|\\.){0,768}+")')


def read_command(text: str | bytes) -> ClientFrame:
    try:
        return _client_frame.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def read_id(message: str | bytes) -> str | None:
    """Finds the id of a message that is cut short or malformed, so that its error can name it."""
    found = _ID_FIELD.search(message.encode() if isinstance(message, str) else message)
    try:
        return _command_id.validate_json(found[1]) if found else None
    except ValidationError:
        return None
