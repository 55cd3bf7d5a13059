from functools import cached_property

from django.db import models
from django.utils import timezone

from games.models.games import Game
from games.rules.moves import Step, unpack_steps
from games.rules.registry import unpack_board
from games.rules.variant import AnyBoard


class Event(models.Model):
    """An entry in the append-only log. It holds its own board, so it outlives today's rules."""

    class Kind(models.TextChoices):
        DEAL = "deal"
        MOVE = "move"
        UNDO = "undo"
        REDO = "redo"
        JUMP = "jump"

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    at = models.DateTimeField(default=timezone.now)
    node = models.PositiveIntegerField()
    parent = models.PositiveIntegerField(null=True)
    opens_node = models.BooleanField(help_text="The first arrival, which defines the node.")
    moves = models.PositiveIntegerField(help_text="The depth of the node.")
    clock = models.PositiveBigIntegerField(default=0)
    advised = models.BooleanField(default=False)
    packed_steps = models.TextField(blank=True)
    packed_board = models.TextField()
    command = models.UUIDField(
        null=True, unique=True, help_text="A hash of the room, the host and their command's id."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seq"], name="one_event_for_a_seq"),
            models.UniqueConstraint(
                fields=["game", "node"], condition=models.Q(opens_node=True), name="nodes"
            ),
            models.UniqueConstraint(
                fields=["game", "parent", "packed_steps"],
                condition=models.Q(opens_node=True),
                name="children",
            ),
        ]
        indexes = [models.Index(fields=["game", "parent", "seq"], name="visits_to_children")]

    def __str__(self) -> str:
        return f"{self.game_id} #{self.seq}"

    @cached_property
    def board(self) -> AnyBoard:
        return unpack_board(self.packed_board)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return unpack_steps(self.packed_steps)
