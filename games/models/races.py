from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from games.identity.codes import new_game_id
from games.rules.registry import VARIANTS
from games.rules.variant import AnyBoard, Variant


class Race(models.Model):
    """One deal, played at a table for each racer. Its status follows from its times.

    The race of a challenge's `Round` has none of those times: each of its racers has their own.
    """

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id)
    room = models.ForeignKey("Room", models.SET_NULL, null=True, blank=True, related_name="races")
    variant = models.CharField(max_length=16)
    deal = models.PositiveBigIntegerField(null=True, blank=True)
    packed_start = models.TextField(blank=True, help_text="The position, if there is no deal.")
    title = models.TextField(blank=True, help_text="That of the position, if it has one.")
    titled_by = models.CharField(
        max_length=16, blank=True, db_index=True, help_text="The title is erased with this person."
    )
    random_deal = models.BooleanField(
        default=False, help_text="Nobody chose it. In a room it is drawn again at the start."
    )
    seconds = models.PositiveIntegerField(help_text="The time limit.")

    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(
        null=True, blank=True, help_text="Null while it is open, and if it never ran."
    )
    ended_at = models.DateTimeField(
        null=True, blank=True, help_text="Null until its results are saved, soon after its end."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["starts_at"], condition=models.Q(ended_at=None), name="unsettled_races"
            )
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def ends_at(self) -> datetime | None:
        """When the time limit is reached. It may end sooner."""
        return self.starts_at and self.starts_at + self.limit

    @property
    def limit(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    @property
    def start(self) -> AnyBoard:
        rules: Variant[AnyBoard] = VARIANTS[self.variant]
        return rules.deal(self.deal) if self.deal else rules.unpack(self.packed_start)


class Racer(models.Model):
    """Someone in a race. Their result is copied here at its end, and so outlasts their game."""

    class Status(models.TextChoices):
        RACING = "racing"
        WON = "won"
        OUT = "out"

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    person = models.CharField(max_length=16, db_index=True)
    name = models.TextField()
    game = models.OneToOneField(
        "Game", models.SET_NULL, null=True, blank=True, help_text="Its room is the racer's table."
    )
    earlier_game = models.ForeignKey(
        "Game",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The game of a result that a round began with.",
    )
    ends_at = models.DateTimeField(
        null=True, blank=True, help_text="When an attempt at a round reaches its time limit."
    )

    status = models.CharField(max_length=8, choices=Status, default=Status.RACING)
    score = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    time = models.PositiveIntegerField(
        null=True, blank=True, help_text="Milliseconds from the start to the win."
    )
    place = models.PositiveIntegerField(
        null=True, blank=True, help_text="Null until the race has ended, and if it never ran."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "person"], name="one_entry_each")]
        indexes = [
            models.Index(
                fields=["ends_at"], condition=models.Q(status="racing"), name="unsaved_results"
            )
        ]

    def __str__(self) -> str:
        return self.name
