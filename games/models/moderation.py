from django.db import models
from django.utils import timezone

from games.models.players import Player
from games.models.rooms import Room


class Admission(models.Model):
    """Someone who was in a room when it was locked, or whom its host has let in since.

    `person` is not a foreign key, because a guest has no Player row.
    """

    room = models.ForeignKey(Room, models.CASCADE, related_name="admissions", db_index=False)
    person = models.CharField(max_length=16, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_admission")]

    def __str__(self) -> str:
        return f"{self.person} may enter"


class EntryRequest(models.Model):
    """Someone's wish to be let into a locked room. It lasts as long as the lock."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="entry_requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    open = models.BooleanField(default=True, help_text="False once the host has declined it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_entry_request")]

    def __str__(self) -> str:
        return f"{self.player_id} asks to enter"


class ChatPause(models.Model):
    """When a watcher last wrote in a slowed chat. Deleting that line does not delete this."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="chat_pauses", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    since = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_pause_each")]

    def __str__(self) -> str:
        return f"{self.player_id} wrote at {self.since}"


class Report(models.Model):
    """Something for the operator to look at. It keeps a copy, since the original may change."""

    class Kind(models.TextChoices):
        LINE = "line", "Chat line"
        ROOM = "room", "Listed room"
        ERASURE = "erasure", "Erased while suspended"

    kind = models.CharField(max_length=8, choices=Kind)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="reports")
    line = models.PositiveIntegerField(null=True)
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="reports", help_text="The author or host."
    )
    name = models.TextField(blank=True, help_text="Their name at the time.")
    text = models.TextField(blank=True, help_text="The line, or the room's title, at the time.")
    reporters = models.TextField(
        blank=True, help_text="A hash for each, so that none counts twice."
    )
    count = models.PositiveIntegerField("reported by", default=0)
    open = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Restriction(models.Model):
    """A watcher whom the host has muted or removed.

    `person` is not a foreign key, because a guest has no Player row.
    """

    room = models.ForeignKey(Room, models.CASCADE, related_name="restrictions", db_index=False)
    person = models.CharField(max_length=16)
    name = models.TextField(
        blank=True, help_text="Their name when they were restricted. Empty for a guest."
    )
    removed = models.BooleanField(default=False)
    last_line = models.PositiveIntegerField(default=0, help_text="The last before their removal.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_restriction")]

    def __str__(self) -> str:
        return f"{self.person} is {'removed' if self.removed else 'muted'}"
