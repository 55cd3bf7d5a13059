"""Reporting a chat line or a listed room to the operator."""

from typing import Any

from games import activity
from games.actions.transactions import locked_room, writing
from games.identity.codes import digest
from games.models import Player, Report, Room
from games.protocol.refusals import Refusal
from games.queries.access import is_listed
from games.wording import _

REPORTERS_COUNTED = 100


def report_line(room_id: int, line: int, reporter: str) -> None:
    """`reporter` is a person's id, or the network of someone who has none."""
    with locked_room(room_id) as room:
        remarks = room.remarks.filter(line=line)
        if reporter == room.host_id:
            remarks = remarks.filter(held=False)
        if (remark := remarks.first()) is None:
            raise Refusal("not_found", _("This room has no such chat line."))
        author = Player.objects.filter(id=remark.person).first()
        text = remark.text or remark.packed_moves
        _add(room, reporter, Report.Kind.LINE, line, player=author, name=remark.name, text=text)


def report_room(room_id: int, reporter: str) -> None:
    with locked_room(room_id) as room:
        if not is_listed(room):
            raise Refusal("bad_message", _("Only a listed room can be reported."))
        host = room.host
        _add(room, reporter, Report.Kind.ROOM, None, player=host, name=host.name, text=room.title)


def close_report(report_id: int) -> None:
    with writing():
        Report.objects.filter(id=report_id).update(open=False)


def _add(room: Room, reporter: str, kind: Report.Kind, line: int | None, **copy: Any) -> None:
    """Reports of the same words are merged. Only someone new reopens one that was closed."""
    report, _is_new = room.reports.get_or_create(kind=kind, line=line, **copy)
    mark = digest(f"report:{report.pk}:{reporter}")[:12]
    if mark in report.reporters.split() or report.count >= REPORTERS_COUNTED:
        return
    report.reporters += f" {mark}"
    report.count += 1
    report.open = True
    report.save(update_fields=["reporters", "count", "open"])
    activity.record_on_commit(
        "reported", report=report.pk, room=room.code, line=line, count=report.count
    )
