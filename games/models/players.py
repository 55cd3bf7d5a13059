from django.db import models
from django.utils import timezone


class Player(models.Model):
    """There are no accounts: a player is whoever holds one of their tokens."""

    id = models.CharField(primary_key=True, max_length=16)
    name = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    suspended_at = models.DateTimeField(null=True, blank=True)
    merged_into = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="Who they are now.",
    )
    changed_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When last renamed, suspended or merged."
    )
    erased_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="The row goes when all else has gone."
    )

    def __str__(self) -> str:
        return self.name


class Credential(models.Model):
    """A cookie or bearer token, stored hashed. A player has one for each device."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="credentials")
    created_at = models.DateTimeField(null=True, help_text="Null for one made by version 0.1.")
    used_on = models.DateField(null=True, help_text="The day of its last HTTP request.")
    software = models.CharField(max_length=32, blank=True)
    system = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return f"A credential of {self.player_id}"


class RevokedCredential(models.Model):
    """A token that was signed out. Otherwise it would be a guest again, with its player's id."""

    digest = models.CharField(primary_key=True, max_length=64)
    person = models.CharField(max_length=16, db_index=True, help_text="Empty once they are erased.")
    revoked_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"A credential revoked at {self.revoked_at}"


class RecoveryKey(models.Model):
    """A key that gives a new device a credential, stored hashed.

    A player has several only after bringing in the games of another who had one.
    """

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="recovery_keys")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A recovery key of {self.player_id}"


class CarryLink(models.Model):
    """A one-time link that gives another device a credential."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.OneToOneField(Player, models.CASCADE, related_name="carry_link")
    expires_at = models.DateTimeField()
    used_by = models.CharField(
        max_length=64, blank=True, help_text="The digest of the cookie that it was used with."
    )

    def __str__(self) -> str:
        return f"The device link of {self.player_id}"


class Tally(models.Model):
    """A summary of a player's older games, so that statistics need read only the newer ones.

    A row is never changed, and counts only while it is its player's only one. So adding an empty
    row voids a tally without taking a lock, even one that is being saved at that moment.
    A migration that changes how games count must delete every row.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    until = models.DateTimeField(null=True, help_text="It holds the games that ended before this.")
    figures = models.JSONField(default=dict, help_text="By variant.")

    def __str__(self) -> str:
        return f"{self.player_id} until {self.until}"
