"""Which action each command calls. Actions check who may do what, against the database."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from games import metrics, quotas
from games.actions import clock, moderation, offers, play, players, rooms, talk
from games.actions.writing import Change, only_the_host
from games.people import Person
from games.protocol import commands
from games.protocol.frames import Hold
from games.protocol.refusals import Refusal
from games.protocol.values import Someone
from games.realtime import database, notes, questions
from games.realtime.allowances import room_chat_rate
from games.realtime.live_room import LiveRoom
from games.realtime.relay import Relay
from games.realtime.seats import Seat


@dataclass(frozen=True, slots=True)
class Order:
    """Who sent a command, and from where."""

    relay: Relay
    room: LiveRoom
    seat: Seat
    address: str

    @property
    def person(self) -> Person:
        if self.seat.person is None:
            raise Refusal("forbidden", "Without a cookie or a token a socket can only listen.")
        return self.seat.person


@dataclass(frozen=True, slots=True)
class Done:
    seq: int
    changes: Sequence[Change] = ()


async def carry_out(order: Order, command: commands.ClientFrame) -> Done:
    room = order.room
    action: Callable[[int, Person], Change]
    match command:
        case (
            commands.MakeMove()
            | commands.Undo()
            | commands.Redo()
            | commands.Jump()
            | commands.Deal()
        ):
            return await _play(order, command)
        case commands.Ping():
            return Done(room.state.seq)
        case commands.PickUp():
            if order.seat.place != "host":
                raise only_the_host()
            room.gestures.hold(order.seat, Hold(seq=room.state.seq, card=command.card))
            return Done(room.state.seq)
        case commands.React():
            _check_not_muted(order)
            room.gestures.react(command.reaction)
            return Done(room.state.seq)
        case commands.AskHint():
            judge = order.relay.judge
            change = await questions.hint(judge, room, order.seat, order.person, command.seq)
            return Done(change.seq, [change])
        case commands.Rescue():
            judge = order.relay.judge
            saved = await questions.rescue(judge, room, order.seat, order.person, command)
            return Done(saved.seq, [saved.change] if saved.change else [])
        case commands.Judge():
            await questions.judge_copy(order.relay.judge, room, order.seat, command)
            return Done(room.state.seq)
        case commands.Rename():
            return await _rename(order, command.name)
        case commands.Say():
            _take_the_floor(order)
            action = partial(talk.say, text=command.text)
        case commands.Suggest():
            _take_the_floor(order)
            moves = [move.to_rules() for move in command.moves]
            action = partial(offers.suggest, seq=command.seq, moves=moves)
        case commands.SetClock():
            action = partial(clock.set_clock, running=command.running)
        case commands.Dismiss():
            action = partial(offers.dismiss, offer=command.offer)
        case commands.Mute():
            action = partial(moderation.mute, person=command.person, muted=command.muted)
        case commands.Remove():
            action = partial(moderation.remove, person=command.person)
        case commands.ClearChat():
            action = talk.clear_chat
        case commands.ReplaceLink():
            action = rooms.replace_link
        case commands.HandOver():
            action = partial(moderation.offer_room, person=command.person)
        case commands.AnswerHandOver():
            action = partial(moderation.answer_room_offer, accept=command.accept)
        case _:
            assert_never(command)

    await _count_new_player(order)
    change = await database.writes.run(action, room.id, order.person)
    return Done(change.seq, [change])


async def _play(order: Order, command: play.TreeCommand | commands.Deal) -> Done:
    # A watcher's attempt is the database's to refuse too: the room may just have become theirs.
    lane = database.moves if order.seat.place == "host" else database.writes
    began = time.perf_counter()
    saved = await lane.run(play.play, order.room.id, order.person, command)
    if saved.change is None:
        return Done(saved.seq)
    metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
    metrics.MOVES.labels(command.type).inc()
    return Done(saved.seq, [saved.change])


async def _rename(order: Order, name: str) -> Done:
    _check_not_muted(order)
    await _count_new_player(order)
    name, changes = await database.writes.run(players.rename, order.person, name)
    order.relay.tell_everyone(notes.Renamed(someone=Someone(person=order.person.id, name=name)))
    return Done(order.room.state.seq, changes)


def _take_the_floor(order: Order) -> None:
    """The muted are refused before they can use up the room's allowance."""
    _check_not_muted(order)
    if order.seat.place != "host":
        order.relay.allowances.spend(order.room.id, room_chat_rate())


def _check_not_muted(order: Order) -> None:
    if order.person.id in order.room.info.muted:
        raise talk.muted()


async def _count_new_player(order: Order) -> None:
    """A guest's first write gives them a row."""
    if not order.person.enrolled:
        await database.writes.run(quotas.spend, "players", order.address)
        order.seat.person = replace(order.person, enrolled=True)
