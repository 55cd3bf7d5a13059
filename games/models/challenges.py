from datetime import datetime

from django.db import models
from django.utils import timezone

from games.identity.codes import new_game_id
from games.models.players import Player
from games.models.races import Race


class Challenge(models.Model):
    """A link to a list of rounds. An action locks this row before it changes what is in it."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id)
    owner = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="challenges",
        help_text="Null once they are erased.",
    )
    title = models.TextField(blank=True)
    deleted = models.BooleanField(default=False, help_text="The row goes when its rounds have.")
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(
        default=timezone.now, help_text="When a round was last added or started."
    )

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(deleted=True), name="deleted_challenges")
        ]

    def __str__(self) -> str:
        return self.id


class Round(models.Model):
    """A race whose entrants each have their own start. That race has no room, start or end."""

    race = models.OneToOneField(Race, models.CASCADE, primary_key=True)
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    title = models.TextField(blank=True)
    note = models.TextField(blank=True)
    closes_at = models.DateTimeField(null=True, blank=True, help_text="No attempt starts later.")
    revision = models.PositiveBigIntegerField(
        default=0, help_text="Rises whenever its entrants or their ids change."
    )

    class Meta:
        ordering = ("number",)
        constraints = [
            models.UniqueConstraint(fields=["challenge", "number"], name="rounds_in_order")
        ]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.challenge_id}"

    def is_closed(self, now: datetime) -> bool:
        return self.closes_at is not None and self.closes_at <= now


class Entrant(models.Model):
    """Someone who has a result in a challenge. Each of those is a `Racer` that has no name."""

    challenge = models.ForeignKey(
        Challenge, models.CASCADE, related_name="entrants", db_index=False
    )
    person = models.CharField(max_length=16, db_index=True)
    name = models.TextField()
    removed = models.BooleanField(
        default=False, help_text="Their results do not count, and they cannot play."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["challenge", "person"], name="one_entrant_each")
        ]

    def __str__(self) -> str:
        return self.name
