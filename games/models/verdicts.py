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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "node"], name="one_finding")]

    def __str__(self) -> str:
        return f"{self.game_id} node {self.node} is {self.verdict}"


class Review(models.Model):
    """Records that a game's review was started, so that only the first request uses quota."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Review of {self.game_id}"
