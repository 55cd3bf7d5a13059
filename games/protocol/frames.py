"""What the server sends down a socket."""

from datetime import date, datetime
from operator import not_
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.protocol.challenges import RoundOnShow
from games.protocol.lessons import Marks, Presenting
from games.protocol.races import Race
from games.protocol.refusals import ErrorCode
from games.protocol.values import (
    Activity,
    Advice,
    AnyBoard,
    Card,
    LastEvent,
    LiveClock,
    Move,
    PersonId,
    Reaction,
    Role,
    Someone,
    Status,
    Value,
    Verdict,
)
from games.protocol.verdicts import Choices
from games.rules.deal_tables import Difficulty
from games.rules.registry import VARIANTS


class State(Value):
    """The whole game as it stands. A client draws the highest `seq` that it has seen."""

    type: Literal["state"] = "state"
    seq: int
    game: str
    variant: str = Field(json_schema_extra={"enum": list(VARIANTS)})
    deal: int | None
    status: Status
    score: int
    moves: int
    clock: int
    assisted: bool
    advised: bool
    board: AnyBoard
    last: LastEvent
    live_clock: LiveClock
    winner: Someone | None = Field(description="Who won, whoever hosts the room by now.")
    title: str = Field(
        default="", exclude_if=not_, description="What its position is called. Else left out."
    )
    daily: date | None = Field(
        default=None, exclude_if=not_, description="The day whose deal this is. Else left out."
    )
    difficulty: Difficulty | None = Field(
        default=None, exclude_if=not_, description="What the deal was asked to be. Else left out."
    )


class GameChanged(Value):
    """Replaces these fields of the State of this `seq`. They can change without an event."""

    type: Literal["game"] = "game"
    seq: int
    assisted: bool
    live_clock: LiveClock
    winner: Someone | None


class Ack(Value):
    type: Literal["ack"] = "ack"
    id: str
    seq: int


class Error(Value):
    type: Literal["error"] = "error"
    id: str | None = Field(description="Null when the message had no readable id.")
    error: ErrorCode
    message: str
    unexpected: bool = Field(
        default=False,
        description="With `unavailable`: a fault in the server, which resending may never cure.",
    )
    retry_after: int | None = Field(
        default=None, exclude_if=not_, description="In a slowed chat, the seconds left to wait."
    )


class WarningGiven(Value):
    """Comes after joining, when the socket's cookie was ignored because of its origin."""

    type: Literal["warning"] = "warning"
    message: str


class Beat(Value):
    type: Literal["beat"] = "beat"
    seq: int


class Crowd(Value):
    type: Literal["crowd"] = "crowd"
    watchers: int
    host_online: bool
    people: list[Someone] = Field(description="The first few dozen watchers that have a name.")


class You(Someone):
    muted: bool
    named: bool = Field(description="False while they have the name that the server made up.")


class RoomInfo(Value):
    code: str
    title: str
    activity: Activity = Field(description="It is `racing` from a race's opening until its end.")
    race: str | None = Field(description="The race that is on, or whose result is still on show.")
    public: bool
    advice: Advice
    verdicts: bool
    host: Someone
    founder: PersonId | None = Field(description="Who opened the room, and can take it back.")
    asking: list[Someone] = Field(description="The watchers who ask for a turn, in that order.")
    heir: PersonId | None = Field(description="The watcher who has been offered the room.")
    declined_by: PersonId | None = Field(description="Who turned down the last such offer.")
    muted: list[PersonId]
    listable: bool = Field(default=True, description="Whether the operator lets it be `public`.")
    locked: bool = Field(default=False, description="Newcomers are kept out.")
    slow_seconds: int = Field(default=0, description="The least time between a watcher's lines.")
    vote_seconds: int | None = Field(description="While the crowd plays, how long a vote takes.")
    round: RoundOnShow | None = Field(
        default=None, description="What the host has dealt of a challenge."
    )


class TextLimits(Value):
    name: int
    title: int
    chat: int
    suggestion: int


Removed: TypeAlias = Annotated[
    list[Someone], Field(description="The watchers who are kept out. Empty for all but the host.")
]


Waiting: TypeAlias = Annotated[
    list[Someone], Field(exclude_if=not_, description="For the host. Who asks to pass the lock.")
]


OverlayKey: TypeAlias = Annotated[
    str | None,
    Field(exclude_if=not_, description="For the host. As `key` it lets an overlay past a lock."),
]


class Hello(Value):
    """Comes on joining, and again when the socket's role changes."""

    type: Literal["hello"] = "hello"
    role: Role
    you: You | None
    room: RoomInfo
    crowd: Crowd
    limits: TextLimits
    now: datetime = Field(description="The server's time, against which `live_clock` is read.")
    removed: Removed
    waiting: Waiting = []
    overlay_key: OverlayKey = None
    signed_out: bool = Field(
        default=False, exclude_if=not_, description="`you` is null because of a sign-out."
    )


class RoomChanged(Value):
    type: Literal["room"] = "room"
    room: RoomInfo
    you: You | None
    removed: Removed
    waiting: Waiting = []
    overlay_key: OverlayKey = None


class Hold(Value):
    """The card that the host has picked up."""

    type: Literal["hold"] = "hold"
    seq: int
    card: Card | None


class _Line(Someone):
    line: int = Field(description="Numbers a room's chat lines and suggestions together.")
    game: str
    seq: int
    at: datetime


class Chat(_Line):
    type: Literal["chat"] = "chat"
    text: str
    host: bool


class Suggestion(_Line):
    type: Literal["suggestion"] = "suggestion"
    moves: list[Move]


Line: TypeAlias = Chat | Suggestion


class ChatCleared(Value):
    type: Literal["chat_cleared"] = "chat_cleared"


class LineDeleted(Value):
    type: Literal["line_deleted"] = "line_deleted"
    line: int


class EarlierChat(Value):
    """There may be lines that this socket was not sent. The room's `/chat` route has them."""

    type: Literal["earlier_chat"] = "earlier_chat"
    before: int = Field(description="Lines before this one may be missing.")
    released: bool = Field(description="Whether held lines have just been released to the host.")


class Reactions(Value):
    type: Literal["reactions"] = "reactions"
    counts: dict[Reaction, int]


class Offer(Value):
    offer: str
    moves: list[Move]
    votes: int
    names: list[str] = Field(description="The first few of those who offered it.")
    people: list[PersonId] = Field(description="Their ids, in the same order.")


class Votes(Value):
    move: Move
    votes: int = Field(description="How many offers begin with this choice.")


class Offers(Value):
    """The suggested lines that still apply, merged, with the most votes first."""

    type: Literal["offers"] = "offers"
    seq: int
    offers: list[Offer]
    tally: list[Votes] = Field(description="The leading choices. A vote would play the first.")
    closes_at: datetime | None = Field(description="When the vote closes, if a count is running.")


class GuessScore(Someone):
    points: int


class Guessers(Value):
    """Those who have most often offered the move that was then made. On joining, and on change."""

    type: Literal["guessers"] = "guessers"
    scores: list[GuessScore]


class Vote(Value):
    """To one watcher: the offer that is theirs at `seq`, or null if it has been taken away."""

    type: Literal["vote"] = "vote"
    seq: int
    offer: str | None


class VerdictGiven(Value):
    """To watchers only. When the host plays faster than the solver, it skips to the newest."""

    type: Literal["verdict"] = "verdict"
    seq: int
    verdict: Verdict


Span: TypeAlias = tuple[int, Verdict]


class VerdictHistoryGiven(Value):
    """To watchers only: on joining, and whenever the past is corrected. It replaces the last."""

    type: Literal["strip"] = "strip"
    game: str
    spans: list[Span] = Field(description="A seq and its verdict, which lasts until the next.")


class ChoicesGiven(Choices):
    """To those who get `verdict`: on joining, and after each. The next move may overtake it."""

    type: Literal["choices"] = "choices"
    seq: int


ChoiceCount: TypeAlias = tuple[int, int, int, int]


class ChoiceHistory(Value):
    """To those who get `verdict`: on joining, and when the past is filled in."""

    type: Literal["choice_history"] = "choice_history"
    game: str
    counts: list[ChoiceCount] = Field(
        description="A seq, and its safe, losing and unknown choices, for the last 120 events."
    )


class LosingMoveGiven(Value):
    """Follows the `choices` of a lost position, if the game could be won before."""

    type: Literal["losing_move"] = "losing_move"
    seq: int = Field(description="The lost position that is on show.")
    node: int = Field(description="That of `board`.")
    at: int = Field(description="The seq at which the game first came to `board`.")
    number: int = Field(description="Which move of the line it was, counted from 1.")
    board: AnyBoard = Field(description="The last position that is known to be winnable.")
    move: Move = Field(description="What was played there.")
    instead: Move | None = Field(description="A move that would have kept the win.")
    certain: bool = Field(description="If false, a later move may be the one that lost.")


class Hint(Value):
    """Answers `hint`, and without a move `rescue`. `seq` is the position that was asked about."""

    type: Literal["hint"] = "hint"
    seq: int
    verdict: Verdict
    move: Move | None


RescueOutcome: TypeAlias = Literal["returned", "still_winnable", "never_winnable", "unknown"]


class Rescued(Value):
    """Follows the `hint` that answers `rescue`. Only with `returned` has the board changed."""

    type: Literal["rescued"] = "rescued"
    seq: int = Field(description="Where it leaves the room.")
    outcome: RescueOutcome


class Judgement(Value):
    type: Literal["judgement"] = "judgement"
    request: str = Field(description="The id of the `judge` command.")
    verdict: Verdict


class RaceChanged(Race):
    """To everyone: on joining, and on change at most four times a second."""

    type: Literal["race"] = "race"


class RaceBoard(Value):
    """To all who are not racing: every table on joining, then each change."""

    type: Literal["race_board"] = "race_board"
    race: str
    person: PersonId
    state: State


class RaceVerdict(Value):
    """To all who are not racing, while the room has verdicts on. It may skip to the newest."""

    type: Literal["race_verdict"] = "race_verdict"
    race: str
    person: PersonId
    seq: int = Field(description="That of the table's State.")
    verdict: Verdict


class Patch(Value):
    """Only with `?patches=1`: stands for a race's frame, as its difference from the last one."""

    type: Literal["patch"] = "patch"
    of: str = Field(description="`race`, `race_board.PERSON` or `race_verdict.PERSON`.")
    edits: list[int | str] = Field(
        description=(
            "The last such frame's text is cut after each comma and colon, and read from piece 0."
            " A number above 0 copies that many pieces, a string takes the place of one, and any"
            " other number, -N, moves to piece N."
        )
    )


ServerFrame: TypeAlias = (
    Hello
    | State
    | GameChanged
    | Ack
    | Error
    | WarningGiven
    | Beat
    | Crowd
    | RoomChanged
    | Hold
    | Chat
    | Suggestion
    | ChatCleared
    | LineDeleted
    | EarlierChat
    | Reactions
    | Offers
    | Vote
    | Guessers
    | VerdictGiven
    | VerdictHistoryGiven
    | ChoicesGiven
    | ChoiceHistory
    | LosingMoveGiven
    | Hint
    | Rescued
    | Judgement
    | Presenting
    | Marks
    | RaceChanged
    | RaceBoard
    | RaceVerdict
    | Patch
)
