"""What the admin's pages share: nothing is added or edited, and all that is done is logged."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.contrib.auth import get_permission_codename
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest

from games import activity
from games.models import DailyResult, Player
from games.protocol.refusals import Refusal

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
else:
    ModelAdmin = admin.ModelAdmin
    TabularInline = admin.TabularInline

Method = TypeVar("Method", bound=Callable[..., None])


class ViewingAdmin(ModelAdmin):
    """Shows rows. Its actions need Django's permission to change them."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return self._is_permitted(request, "change")

    def act(
        self, request: HttpRequest, done: str, rows: Iterable[Model], work: Callable[[Any], object]
    ) -> None:
        """Does `work` with each row's key, and logs it as `done`."""
        count = 0
        for row in rows:
            if _run_action(work, row.pk):
                _log(request, done, row, CHANGE)
                count += 1
        self.message_user(
            request, f"{done}: {count}.", messages.INFO if count else messages.WARNING
        )

    def _is_permitted(self, request: HttpRequest, verb: str) -> bool:
        return request.user.has_perm(f"games.{get_permission_codename(verb, self.opts)}")


class RemovalAdmin(ViewingAdmin):
    """Removes through the same actions as a host does, so that open sockets learn of it."""

    consequence: str
    ordering: ClassVar[tuple[str, ...]] = ("-active_at",)

    def remove(self, key: Any) -> None:
        raise NotImplementedError

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self._is_permitted(request, "delete")

    def get_deleted_objects(
        self, objs: Iterable[Model], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        # Django's own confirmation would list every event of every game.
        lines = [f"{each}: {self.consequence}" for each in objs]
        return lines, {str(self.opts.verbose_name_plural): len(lines)}, set(), []

    def log_deletions(self, request: HttpRequest, queryset: Iterable[Model]) -> list[LogEntry]:
        return [_log(request, "Removed", row, DELETION) for row in queryset]

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, [obj])

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[Model]) -> None:
        # After the admin's own transaction: an action takes its locks, and commits, by itself.
        for row in queryset:
            transaction.on_commit(partial(_run_action, self.remove, row.pk))


class PartInline(TabularInline):
    """Lists rows that are part of a room or a race, and go when it does."""

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return True


def action(description: str) -> Callable[[Method], Method]:
    return admin.action(description=description, permissions=["act"])


def _run_action(work: Callable[[Any], object], key: object) -> bool:
    """Returns False if the row has gone, since its host may get there first."""
    try:
        work(key)
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return False
    return True


def _log(request: HttpRequest, done: str, row: Model, flag: int) -> LogEntry:
    """It holds no name and no chat, so nothing of an erased player is left in it."""
    kind = row._meta.model_name
    activity.record_on_commit(
        "admin",
        action=done.lower().replace(" ", "_"),
        kind=kind,
        id=row.pk,
        by=request.user.get_username(),
    )
    names_a_player = isinstance(row, Player | DailyResult)
    return LogEntry.objects.create(
        user_id=request.user.pk or 0,
        content_type=ContentType.objects.get_for_model(row),
        object_id=str(row.pk),
        object_repr=str(row.pk if names_a_player else row),
        action_flag=flag,
        change_message=done,
    )
