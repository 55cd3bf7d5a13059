"""Calls the action for each socket command. Actions check permissions against the database."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from games import metrics
from games.actions.announcements import Change
from games.actions.chat import deletion, offers, posting
from games.actions.lessons import pointing
from games.actions.moderation import locks, restrictions
from games.actions.play import clock
from games.actions.play.commands import Request, TreeCommand, play
from games.actions.players import profiles
from games.actions.rooms import hand_over, hosting
from games.actions.verdicts import assistance
from games.identity.people import Person
from games.limits import quotas
from games.limits.buckets import room_chat_rate, room_offer_rate
from games.protocol import commands
from games.protocol.frames import Hold
from games.protocol.refusals import Refusal
from games.protocol.values import check_in_deck
from games.queries import access
from games.queries.access import only_the_host
from games.realtime import database
from games.realtime.rooms.live_room import LiveRoom
from games.realtime.services import Services
from games.realtime.transport.connections import Connection
from games.realtime.verdicts import solver_commands


@dataclass(frozen=True, slots=True)
class CommandContext:
    """Says who sent a command, from where, and in which room."""

    services: Services
    room: LiveRoom
    connection: Connection
    address: str

    @property
    def person(self) -> Person:
        if self.connection.signed_out:
            raise access.signed_out()
        if self.connection.person is None:
            raise Refusal("forbidden", "Without a cookie or a token a socket can only listen.")
        return self.connection.person


async def handle(context: CommandContext, command: commands.ClientFrame) -> int:
    """Carries out a command and returns the `seq` to acknowledge, or raises `Refusal`."""
    room = context.room
    action: Callable[[int, Person], Change]
    match command:
        case (
            commands.MakeMove()
            | commands.Undo()
            | commands.Redo()
            | commands.Jump()
            | commands.Deal()
        ):
            return await _play(context, command)
        case commands.Ping():
            return room.state.seq
        case commands.PickUp():
            if context.connection.role != "host":
                raise only_the_host()
            check_in_deck(room.state.variant, command.card)
            room.gestures.hold(context.connection, Hold(seq=room.state.seq, card=command.card))
            return room.state.seq
        case commands.React():
            await _check_not_muted(context)
            room.gestures.react(command.reaction)
            return room.state.seq
        case commands.AskHint():
            change = await solver_commands.hint(
                room.verdicts, context.connection, context.person, command.seq
            )
            return change.seq
        case commands.Rescue():
            saved = await solver_commands.rescue(
                room.verdicts, context.connection, context.person, command
            )
            return saved.seq
        case commands.Judge():
            await context.services.rooms.catch_up(room)
            await solver_commands.judge_copy(
                room.verdicts, context.connection, command, room.state.variant
            )
            return room.state.seq
        case commands.Rename():
            return await _rename(context, command.name)
        case commands.Say():
            await _check_may_chat(context)
            action = partial(posting.say, text=command.text, command_id=command.id)
        case commands.Suggest():
            return await _suggest(context, command)
        case commands.Present():
            action = partial(assistance.present, command=command)
        case commands.Point():
            await _check_may_chat(context)
            action = partial(pointing.point, marks=[mark.to_rules() for mark in command.marks])
        case commands.SetClock():
            action = partial(clock.set_clock, running=command.running)
        case commands.Dismiss():
            action = partial(offers.dismiss, offer=command.offer)
        case commands.Mute():
            action = partial(restrictions.mute, person=command.person, muted=command.muted)
        case commands.Remove():
            return await _remove(context, command)
        case commands.Admit():
            action = partial(
                locks.answer_entry_request, person=command.person, admitted=command.admitted
            )
        case commands.DeleteLine():
            action = partial(deletion.delete_line, line=command.line)
        case commands.AskTurn():
            action = partial(hand_over.ask_for_turn, asking=command.asking)
        case commands.DeclineTurn():
            action = partial(hand_over.decline_request, person=command.person)
        case commands.TakeBack():
            online, started_at = room.crowd.latest.host_online, context.services.started_at
            action = partial(hand_over.take_back, host_online=online, started_at=started_at)
        case commands.ClearChat():
            await _shorten_chat(context)
            action = posting.clear_chat
        case commands.ReplaceLink():
            action = hosting.replace_link
        case commands.HandOver():
            action = partial(hand_over.offer_room, person=command.person)
        case commands.AnswerHandOver():
            action = partial(hand_over.answer_room_offer, accept=command.accept)
        case _:
            assert_never(command)

    await _count_new_player(context)
    change = await database.writes.run(action, room.id, context.person)
    return change.seq


async def _play(context: CommandContext, command: TreeCommand | commands.Deal) -> int:
    room_id, began = context.room.id, time.perf_counter()
    if context.connection.role == "host":
        request = Request(room_id, context.person, command)
        saved = await context.services.move_writer.save(request)
    else:
        # The database refuses a watcher's attempt, since the room may just have become theirs.
        saved = await database.writes.run(play, room_id, context.person, command)
    if saved.change:
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
        metrics.MOVES.labels(command.type).inc()
    return saved.seq


async def _suggest(context: CommandContext, command: commands.Suggest) -> int:
    await _check_not_muted(context)
    context.services.buckets.spend(context.room.id, room_offer_rate())
    await _count_new_player(context)
    moves = [move.to_rules() for move in command.moves]
    request = offers.OfferRequest(context.person, command.seq, moves)
    return await context.services.offer_writer.save(context.room.id, request)


async def _remove(context: CommandContext, command: commands.Remove) -> int:
    room_id, host = context.room.id, context.person
    change = await database.writes.run(restrictions.remove, room_id, host, command.person)
    if command.delete_lines:
        await _shorten_chat(context, command.person)
        change = await database.writes.run(deletion.delete_lines_of, room_id, host, command.person)
    return change.seq


async def _shorten_chat(context: CommandContext, person: str | None = None) -> None:
    """Leaves few enough lines for one transaction to delete without holding up other rooms."""
    shorten = partial(deletion.shorten_chat, context.room.id, context.person, person)
    while await database.deletions.run(shorten):
        pass


async def _rename(context: CommandContext, name: str) -> int:
    await _check_not_muted(context)
    await _count_new_player(context)
    await database.writes.run(profiles.rename, context.person, name)
    return context.room.state.seq


async def _check_may_chat(context: CommandContext) -> None:
    """The muted are refused before they can use up the room's chat rate."""
    await _check_not_muted(context)
    if context.connection.role != "host":
        context.services.buckets.spend(context.room.id, room_chat_rate())


async def _check_not_muted(context: CommandContext) -> None:
    # The host's next move must not wait behind a read.
    if context.connection.role != "host":
        await context.services.rooms.catch_up(context.room)
    if context.person.id in context.room.info.muted:
        raise access.muted()


async def _count_new_player(context: CommandContext) -> None:
    """A guest's first write gives them a row."""
    if not context.person.is_player:
        await database.writes.run(quotas.spend, "players", context.address)
        context.connection.person = replace(context.person, is_player=True)
