from django.db import models
from django.utils import timezone

from games.models.play import Game
from games.models.players import Player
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
    public = models.BooleanField(default=False, help_text="The room was public at the time.")
    at = models.DateTimeField(default=timezone.now)
    command = models.UUIDField(
        null=True, unique=True, help_text="A hash of the room, the author and their command."
    )

    class Meta:
        indexes = [
            models.Index(fields=["room", "line"], name="talk_in_a_room"),
            models.Index(fields=["game", "line"], name="talk_in_a_game"),
            models.Index(fields=["person", "at"], name="talk_of_a_person"),
        ]

    def __str__(self) -> str:
        return f"Line {self.line} of {self.game_id}"


class Reader(models.Model):
    """Someone who may see more or less of a room's past than a newcomer may.

    `person` is not a foreign key, because a guest has no Player row.
    """

    room = models.ForeignKey(Room, models.CASCADE, related_name="readers", db_index=False)
    person = models.CharField(max_length=16, db_index=True)
    last_hidden_line = models.PositiveIntegerField(help_text="They read the lines after this.")
    since = models.DateTimeField(null=True, help_text="They are shown the games after this.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_reader")]

    def __str__(self) -> str:
        return f"{self.person} reads after line {self.last_hidden_line}"


class Offer(models.Model):
    """What is left to play of a watcher's suggestion. It is deleted when it lapses."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="offers", db_index=False)
    person = models.CharField(max_length=16)
    name = models.TextField()
    line = models.PositiveIntegerField(default=0, help_text="The chat line that made it.")
    packed_moves = models.TextField()
    held = models.BooleanField(default=False)
    # Each of a room's offers holds the same time, so a count ends with the last of them.
    closes_at = models.DateTimeField(null=True, help_text="When the vote on it closes.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_offer_each")]
        indexes = [
            models.Index(
                fields=["closes_at"], condition=models.Q(closes_at__isnull=False), name="open_votes"
            )
        ]

    def __str__(self) -> str:
        return self.packed_moves


class Guesser(models.Model):
    """Counts how often a watcher has offered the move that was then made."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="guessers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    points = models.PositiveIntegerField(default=1)
    seq = models.PositiveIntegerField(help_text="The room's, at their last point.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_score_each")]

    def __str__(self) -> str:
        return f"{self.player_id} has {self.points}"


class Guess(models.Model):
    """A position of a room's current game for which a watcher has had their point."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="guesses", db_index=False)
    position = models.CharField(max_length=20)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "position", "player"], name="one_point_each")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} guessed at {self.position}"
