from django.db import models

from games.models.play import Game
from games.models.players import Player
from games.models.rooms import Room


class Presentation(models.Model):
    """The position of a saved game that a room is shown, while its `presented_seq` is its `seq`."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="presentation")
    # Without a constraint, presenting a game takes no lock on it, and never holds up its room.
    game = models.ForeignKey(
        Game, models.CASCADE, related_name="presentations", db_constraint=False
    )
    at = models.PositiveIntegerField(help_text="The seq of one of the game's events.")
    packed_moves = models.TextField(blank=True, help_text="A line that is tried from there.")
    packed_board = models.TextField()
    request = models.TextField(help_text="The id of the host's command, as JSON.")

    def __str__(self) -> str:
        return f"{self.game_id} #{self.at} {self.packed_moves}".strip()


class Marking(models.Model):
    """One person's rings and arrows. They count while the room's `marked_seq` is its `seq`."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="markings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    packed_marks = models.TextField(help_text="As moves. A ring has no target.")
    packed_board = models.TextField(help_text="The board that they were drawn on.")
    held = models.BooleanField(default=False, help_text="Kept from the host and the overlay.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_marking_each")]

    def __str__(self) -> str:
        return f"{self.player}: {self.packed_marks}"
