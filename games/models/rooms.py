from django.db import models
from django.utils import timezone

from games.identity.codes import new_overlay_key, new_room_code
from games.models.players import Player


class Room(models.Model):
    """A room is one link, where games are played in turn. Its row locks every change in it."""

    class Advice(models.TextChoices):
        OPEN = "open"
        HELD = "held"
        OFF = "off"

    code = models.CharField(max_length=16, unique=True, default=new_room_code)
    host = models.ForeignKey(Player, models.PROTECT, related_name="rooms")
    founder = models.CharField(max_length=16, blank=True, help_text="Who opened the room.")
    heir = models.CharField(max_length=16, blank=True, help_text="Who has been offered the room.")
    declined_by = models.CharField(
        max_length=16, blank=True, help_text="Who turned down the last offer of the room."
    )
    title = models.TextField(blank=True)
    public = models.BooleanField(default=False)
    advice = models.CharField(max_length=8, choices=Advice, default=Advice.OPEN)
    verdicts = models.BooleanField(default=True)
    barred = models.BooleanField(default=False, help_text="The operator keeps it off the lists.")
    locked_at = models.DateTimeField(null=True, blank=True, help_text="Newcomers are kept out.")
    overlay_key = models.CharField(
        max_length=16, default=new_overlay_key, help_text="Lets an overlay in while it is locked."
    )
    slow_seconds = models.PositiveIntegerField(
        default=0, help_text="The least time between two chat lines of a watcher."
    )
    vote_seconds = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="While the crowd plays, how long each vote takes."
    )

    # Null only within the transaction that opens the room. The database itself refuses to
    # delete this event, so a room never loses its board.
    event = models.ForeignKey(
        "Event", models.DO_NOTHING, null=True, related_name="+", help_text="The newest event."
    )
    seq = models.PositiveIntegerField(default=0)
    revision = models.PositiveBigIntegerField(
        default=0, help_text="Counts the changes that take no seq, for relays to notice."
    )
    last_line = models.PositiveIntegerField(default=0)
    cleared_line = models.PositiveIntegerField(
        default=0, help_text="The last line when the chat was last cleared."
    )
    last_private_line = models.PositiveIntegerField(
        default=0, help_text="The last line when the room was last made public."
    )
    releases = models.PositiveIntegerField(
        default=0, help_text="Counts the times that held lines were released to the host."
    )
    deletions = models.PositiveIntegerField(default=0, help_text="Counts the lines deleted singly.")
    deleted_lines = models.TextField(blank=True, help_text="The numbers of the last of those.")
    has_offers = models.BooleanField(default=False)
    race = models.ForeignKey(
        "Race",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The race that is on, or that ended with no game command since.",
    )
    is_table = models.BooleanField(default=False, help_text="It holds one racer's game.")
    presented_seq = models.PositiveIntegerField(
        default=0, help_text="Equal to `seq` while a presentation is on."
    )
    marked_seq = models.PositiveIntegerField(
        default=0, help_text="Equal to `seq` while the markings count."
    )

    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)
    listed_at = models.DateTimeField(
        null=True, blank=True, help_text="When it last went from unlisted to public."
    )
    link_replaced_at = models.DateTimeField(null=True, blank=True)
    signed_out_at = models.DateTimeField(
        null=True, blank=True, help_text="When a device of its host was last signed out."
    )
    host_seen_at = models.DateTimeField(
        default=timezone.now, help_text="Kept up only while the host is not the founder."
    )

    class Meta:
        indexes = [
            models.Index(fields=["-active_at"], condition=models.Q(public=True), name="open_rooms")
        ]

    def __str__(self) -> str:
        return self.code


class TurnRequest(models.Model):
    """A watcher's wish to be handed the room."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="turn_requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    open = models.BooleanField(default=True, help_text="False once it is withdrawn or declined.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_request_each")]

    def __str__(self) -> str:
        return f"{self.player_id} asks for a turn"
