from django.db import models
from django.utils import timezone

from games.models.games import Game
from games.models.rooms import Room


class Remark(models.Model):
    """A chat line or a suggested line, saved against the position at which it was made."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="remarks", db_index=False)
    room = models.ForeignKey(
        Room, models.SET_NULL, null=True, related_name="remarks", db_index=False
    )
    line = models.PositiveIntegerField()
    seq = models.PositiveIntegerField()
    person = models.CharField(max_length=16)
    name = models.TextField()
    by_host = models.BooleanField(default=False)
    text = models.TextField(blank=True)
    packed_moves = models.TextField(blank=True)
    held = models.BooleanField(default=False, help_text="Kept from the host until the game ends.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["room", "line"], name="talk_in_a_room"),
            models.Index(fields=["game", "line"], name="talk_in_a_game"),
            models.Index(fields=["person", "at"], name="talk_of_a_person"),
        ]

    def __str__(self) -> str:
        return f"Line {self.line} of {self.game_id}"


class Offer(models.Model):
    """What is left to play of a watcher's suggestion. It is deleted when it lapses."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="offers", db_index=False)
    person = models.CharField(max_length=16)
    name = models.TextField()
    line = models.PositiveIntegerField(default=0, help_text="The chat line that made it.")
    packed_moves = models.TextField()
    held = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_offer_each")]

    def __str__(self) -> str:
        return self.packed_moves
