from functools import cached_property

from django.db import models
from django.utils import timezone

from games.identity.codes import new_game_id
from games.models.players import Player
from games.models.rooms import Room
from games.rules.moves import Step, unpack_steps
from games.rules.registry import DEFAULT, VARIANTS, unpack_board
from games.rules.variant import AnyBoard, Variant


class Game(models.Model):
    """One deal, played. Its events are the truth; the figures here follow the newest one."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        UNFINISHED = "unfinished"

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="games")
    host = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="games", db_index=False
    )
    race = models.ForeignKey("Race", models.SET_NULL, null=True, blank=True, related_name="games")
    from_round = models.ForeignKey(
        "Round",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="dealt",
        help_text="The round whose cards a host dealt in their room.",
    )
    variant = models.CharField(max_length=16, default=DEFAULT.name)
    deal = models.PositiveBigIntegerField(null=True, blank=True)
    daily = models.DateField(null=True, blank=True, help_text="The day whose deal this is.")
    difficulty = models.CharField(
        max_length=8, blank=True, help_text="What its random deal was asked to be."
    )
    title = models.TextField(blank=True, help_text="The name that its host gave an imported game.")
    packed_start = models.TextField()
    first_seq = models.PositiveIntegerField(default=1)
    rival = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The recorded game that this one is played against.",
    )

    packed_board = models.TextField()
    last_seq = models.PositiveIntegerField(default=1)
    nodes = models.PositiveIntegerField(default=1, help_text="1 while the deal is untouched.")
    status = models.CharField(max_length=16, choices=Status, default=Status.PLAYING)
    score = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    clock = models.PositiveBigIntegerField(default=0, help_text="Milliseconds of play.")
    clock_ahead = models.PositiveBigIntegerField(
        default=0, help_text="What the clock had gained on the newest event when it was last set."
    )
    clock_set_at = models.DateTimeField(
        null=True, blank=True, help_text="Null when the newest event set it."
    )
    clock_stopped = models.BooleanField(default=False, help_text="The host has looked away.")
    in_public = models.BooleanField(
        default=False, help_text="Its room was public while it was in play."
    )

    assisted = models.BooleanField(default=False, help_text="The host had the solver's help.")
    advised = models.BooleanField(default=False, help_text="The host took a watcher's offer.")
    former_host = models.CharField(
        max_length=16, blank=True, help_text="Who last handed it over. They may have moves to send."
    )
    former_assisted = models.BooleanField(default=False, help_text="It was assisted by then.")
    imported = models.BooleanField(default=False)
    share_chat = models.BooleanField(default=False, help_text="Its id opens its private chat.")
    last_shared_line = models.PositiveIntegerField(
        null=True, blank=True, help_text="The last chat line before the room's link was replaced."
    )
    last_hosted_line = models.PositiveIntegerField(
        null=True, blank=True, help_text="The same, if a later host of the room replaced it."
    )

    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(
        null=True, blank=True, help_text="When it was won, or left for another deal."
    )

    class Meta:
        indexes = [
            models.Index(fields=["host", "-created_at"], name="games_of_a_host"),
            # Each list of a player's games reads one page from one of these.
            models.Index(fields=["host", "variant", "-created_at"], name="games_by_variant"),
            models.Index(fields=["host", "status", "-created_at"], name="games_by_status"),
            models.Index(
                fields=["host", "-created_at"],
                condition=models.Q(imported=True),
                name="imported_games",
            ),
            models.Index(
                fields=["host", "status", "ended_at"],
                condition=models.Q(imported=False),
                name="games_by_end",
            ),
            models.Index(fields=["former_host"], name="games_handed_over"),
            models.Index(fields=["deal"], name="games_of_a_deal"),
            models.Index(
                fields=["host", "variant", "deal", "-created_at", "id"], name="attempts_at_a_deal"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_under_way(self) -> bool:
        """Whether a move has been made in it, and it has not ended."""
        return self.status == self.Status.PLAYING and self.nodes > 1

    @property
    def watched_room_id(self) -> int | None:
        """A racer's game is played at a table, and watched in the race's room."""
        return self.race.room_id if self.race else self.room_id

    @property
    def is_compared(self) -> bool:
        """Whether it is set against others' games, and so has the server's time on its clock.

        That holds for a race or round, a daily deal, a race against a recording, and a deal's page.
        """
        return bool(self.race_id or self.daily or self.rival_id or (self.in_public and self.deal))

    @property
    def rules(self) -> Variant[AnyBoard]:
        return VARIANTS[self.variant]

    @property
    def start(self) -> AnyBoard:
        return self.rules.unpack(self.packed_start)

    @property
    def board(self) -> AnyBoard:
        return self.rules.unpack(self.packed_board)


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
