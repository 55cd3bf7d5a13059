"""What people ask the solver themselves: a hint, a way back, a verdict on a private copy."""

from games.actions import assistance, play
from games.actions.writing import Change
from games.people import Person
from games.protocol import commands
from games.protocol.frames import Hint, Judgement, Rescued, RescueOutcome
from games.protocol.refusals import Refusal
from games.protocol.values import Move
from games.queries.findings import Spot
from games.realtime import database
from games.realtime.frame import Frame
from games.realtime.live_room import LiveRoom
from games.realtime.seats import Seat
from games.realtime.solving.judge import Judge
from games.realtime.solving.pool import Question
from games.realtime.solving.queue import Urgency
from games.rules import BadBoard
from games.solver.review import line_to


async def hint(judge: Judge, room: LiveRoom, seat: Seat, host: Person, seq: int) -> Change:
    spot = await database.reads.run(assistance.spot_to_help_with, room.id, host, seq)
    solution = await judge.judge(spot, Urgency.LIVE, room.id)
    change = await database.writes.run(assistance.assist, room.id, host, seq)
    move = Move.of(solution.moves[0]) if solution.moves else None
    seat.outlet.send(Frame.of(Hint(seq=seq, verdict=solution.verdict, move=move)))
    return change


async def rescue(
    judge: Judge, room: LiveRoom, seat: Seat, host: Person, command: commands.Rescue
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
    seat.outlet.send(Frame.of(Hint(seq=command.seq, verdict=verdict, move=None)))
    seat.outlet.send(Frame.of(Rescued(seq=saved.seq, outcome=outcome)))
    return saved


async def judge_copy(judge: Judge, room: LiveRoom, seat: Seat, command: commands.Judge) -> None:
    _check_may_know(room, seat)
    try:
        board = command.board.to_rules()
    except BadBoard as error:
        raise Refusal("bad_message", str(error)) from None
    solution = await judge.pool.solve(Question(board, Urgency.PRIVATE_COPY, room.id))
    # The room may have become theirs in the meantime.
    _check_may_know(room, seat)
    seat.outlet.send(Frame.of(Judgement(request=command.id, verdict=solution.verdict)))


def _check_may_know(room: LiveRoom, seat: Seat) -> None:
    if seat.place != "watcher" or seat.person is None:
        raise Refusal("forbidden", "Only a watcher with a cookie or a token can ask that.")
    if not room.info.verdicts:
        raise Refusal("forbidden", "The host has turned verdicts off.")


async def _way_back(judge: Judge, room: LiveRoom, spot: Spot) -> tuple[RescueOutcome, int | None]:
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
