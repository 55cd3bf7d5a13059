"""What people ask the solver themselves: a hint, a way back, a verdict on a private copy."""

from games.actions.announcements import Change
from games.actions.play.commands import Saved
from games.actions.verdicts import assistance
from games.identity.people import Person
from games.protocol import commands
from games.protocol.frames import Hint, Judgement, Rescued, RescueOutcome
from games.protocol.values import Move
from games.queries.access import check_may_ask_solver
from games.queries.verdicts.positions import NodePosition
from games.realtime import database
from games.realtime.transport.connections import Connection
from games.realtime.transport.encoding import EncodedFrames
from games.realtime.verdicts.feed import VerdictFeed
from games.realtime.verdicts.judge import Asker
from games.realtime.verdicts.queue import Urgency


async def hint(feed: VerdictFeed, connection: Connection, host: Person, seq: int) -> Change:
    position = await database.reads.run(assistance.position_to_help_with, feed.room_id, host, seq)
    solution = await feed.store.solve(position, Asker(Urgency.HINT, feed.room_id))
    change = await database.writes.run(assistance.assist, feed.room_id, host, seq)
    move = Move.of(solution.moves[0]) if solution.moves else None
    connection.send_buffer.send(
        EncodedFrames.of(Hint(seq=seq, verdict=solution.verdict, move=move))
    )
    return change


async def rescue(
    feed: VerdictFeed, connection: Connection, host: Person, command: commands.Rescue
) -> Saved:
    position = await database.reads.run(assistance.position_to_rescue, feed.room_id, host, command)
    if isinstance(position, Saved):
        return position
    verdict = (await feed.store.solve(position, Asker(Urgency.HINT, feed.room_id))).verdict
    outcome: RescueOutcome = "still_winnable"
    node = None
    if verdict != "winnable":
        outcome, node = await _way_back(feed, position)
    saved = await database.writes.run(assistance.rescue, feed.room_id, host, command, node)
    connection.send_buffer.send(EncodedFrames.of(Rescued(seq=saved.seq, outcome=outcome)))
    return saved


async def judge_copy(
    feed: VerdictFeed, connection: Connection, command: commands.Judge, variant: str
) -> None:
    """`variant` is the room's."""
    _check_may_know(feed, connection)
    board = command.board.to_rules(command.variant or variant)
    solution = await feed.store.judge.solve(board.pack(), Asker(Urgency.PRIVATE_COPY, feed.room_id))
    # The room may have become theirs in the meantime.
    _check_may_know(feed, connection)
    connection.send_buffer.send(
        EncodedFrames.of(Judgement(request=command.id, verdict=solution.verdict))
    )


def _check_may_know(feed: VerdictFeed, connection: Connection) -> None:
    named_watcher = connection.role == "watcher" and connection.person is not None
    check_may_ask_solver(
        named_watcher=named_watcher, racing=connection.racing, verdicts=feed.watchers.on
    )


async def _way_back(feed: VerdictFeed, position: NodePosition) -> tuple[RescueOutcome, int | None]:
    asker = Asker(Urgency.HINT, feed.room_id)
    winnable, after = await feed.store.last_winnable(position, asker)
    if winnable:
        return ("returned", winnable.node) if after else ("still_winnable", None)
    start = (await feed.store.read_game(position.game)).verdicts().get(0)
    return "never_winnable" if start == "lost" else "unknown", None
