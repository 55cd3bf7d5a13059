from django.db import models
from django.utils import timezone

from games.models.play import Game


class Finding(models.Model):
    """What the solver said of one node of a game. It can always be worked out again."""

    class Verdict(models.TextChoices):
        WINNABLE = "winnable"
        LOST = "lost"
        UNKNOWN = "unknown"

    game = models.ForeignKey(Game, models.CASCADE, related_name="findings", db_index=False)
    node = models.PositiveIntegerField()
    verdict = models.CharField(max_length=8, choices=Verdict)
    packed_board = models.TextField()
    packed_line = models.TextField(blank=True, help_text="Moves that win from that board.")
    packed_choices = models.TextField(
        blank=True, default="", help_text="Its safe, losing and unknown moves, once judged."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "node"], name="one_finding")]

    def __str__(self) -> str:
        return f"{self.game_id} node {self.node} is {self.verdict}"


class Review(models.Model):
    """Holds what a review says of a whole line. Only the request that makes it uses quota."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    started_at = models.DateTimeField(default=timezone.now)
    last_node = models.PositiveIntegerField(null=True, help_text="Where that line ends.")
    shortcuts = models.TextField(blank=True, default="", help_text="`detours` and `best`, as JSON.")

    def __str__(self) -> str:
        return f"Review of {self.game_id}"
