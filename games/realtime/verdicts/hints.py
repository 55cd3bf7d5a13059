"""What people ask the solver themselves: a hint, a way back, a verdict on a private copy."""

from games.actions import assistance, play
from games.actions.transactions import Change
from games.identity.people import Person
from games.protocol import commands
from games.protocol.frames import Hint, Judgement, Rescued, RescueOutcome
from games.protocol.refusals import Refusal
from games.protocol.values import Move
from games.queries.findings import NodePosition
from games.realtime import database
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.pool import Question
from games.realtime.verdicts.queue import Urgency
from games.realtime.verdicts.store import Judge
from games.rules import BadBoard
from games.solver.review import line_to


async def hint(
    judge: Judge, room: LiveRoom, connection: Connection, host: Person, seq: int
) -> Change:
    spot = await database.reads.run(assistance.spot_to_help_with, room.id, host, seq)
    solution = await judge.judge(spot, Urgency.LIVE, room.id)
    change = await database.writes.run(assistance.assist, room.id, host, seq)
    move = Move.of(solution.moves[0]) if solution.moves else None
    connection.send_buffer.send(
        EncodedFrames.of(Hint(seq=seq, verdict=solution.verdict, move=move))
    )
    return change


async def rescue(
    judge: Judge, room: LiveRoom, connection: Connection, host: Person, command: commands.Rescue
) -> play.Saved:
    if (seq := await database.reads.run(play.saved_seq, room.id, host, command.id)) is not None:
        return play.Saved(seq, None)
    spot = await database.reads.run(assistance.spot_to_help_with, room.id, host, command.seq)
    verdict = (await judge.judge(spot, Urgency.LIVE, room.id)).verdict
    outcome: RescueOutcome = "still_winnable"
    node = None
    if verdict != "winnable":
        outcome, node = await _way_back(judge, room, spot)
    saved = await database.writes.run(assistance.rescue, room.id, host, command, node)
    connection.send_buffer.send(EncodedFrames.of(Hint(seq=command.seq, verdict=verdict, move=None)))
    connection.send_buffer.send(EncodedFrames.of(Rescued(seq=saved.seq, outcome=outcome)))
    return saved


async def judge_copy(
    judge: Judge, room: LiveRoom, connection: Connection, command: commands.Judge
) -> None:
    _check_may_know(room, connection)
    try:
        board = command.board.to_rules()
    except BadBoard as error:
        raise Refusal("bad_message", str(error)) from None
    solution = await judge.pool.solve(Question(board, Urgency.PRIVATE_COPY, room.id))
    # The room may have become theirs in the meantime.
    _check_may_know(room, connection)
    connection.send_buffer.send(
        EncodedFrames.of(Judgement(request=command.id, verdict=solution.verdict))
    )


def _check_may_know(room: LiveRoom, connection: Connection) -> None:
    if connection.place != "watcher" or connection.person is None:
        raise Refusal("forbidden", "Only a watcher with a cookie or a token can ask that.")
    if not room.info.verdicts:
        raise Refusal("forbidden", "The host has turned verdicts off.")


async def _way_back(
    judge: Judge, room: LiveRoom, spot: NodePosition
) -> tuple[RescueOutcome, int | None]:
    """By halving: a line is winnable up to some move, and never again after it."""
    survey = await judge.survey(spot.game)
    verdicts = survey.verdicts()
    line = line_to(survey.parents, spot.node) if survey.spots else []
    good = max((at for at, node in enumerate(line) if verdicts.get(node) == "winnable"), default=-1)
    bad = len(line) - 1
    while bad - good > 1:
        middle = (good + bad) // 2
        verdict = verdicts.get(line[middle])
        if verdict is None:
            verdict = (await judge.judge(survey.spots[line[middle]], Urgency.LIVE, room.id)).verdict
        good, bad = (middle, bad) if verdict == "winnable" else (good, middle)
    if good >= 0:
        return ("returned", line[good]) if good < len(line) - 1 else ("still_winnable", None)
    start = (await judge.survey(spot.game)).verdicts().get(0)
    return "never_winnable" if start == "lost" else "unknown", None
