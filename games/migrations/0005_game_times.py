from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def find_endings(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game was left when its room's next was dealt. Any other ended with its last event."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    following = games.filter(room=OuterRef("room"), first_seq=OuterRef("last_seq") + 1)
    left_at = Subquery(following.values("created_at")[:1])
    games.filter(status="won").update(ended_at=F("active_at"))
    games.filter(status="unfinished", imported=False).update(
        ended_at=Coalesce(left_at, "active_at")
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0004_talk_bounds")]

    operations = [
        migrations.AddField(
            "game",
            "clock_ahead",
            models.PositiveBigIntegerField(
                default=0,
                help_text="What the clock had gained on the newest event when it was last set.",
            ),
        ),
        migrations.AddField(
            "game",
            "clock_set_at",
            models.DateTimeField(
                null=True, blank=True, help_text="Null when the newest event set it."
            ),
        ),
        migrations.AddField(
            "game",
            "clock_stopped",
            models.BooleanField(default=False, help_text="The host has looked away."),
        ),
        migrations.AddField(
            "game",
            "ended_at",
            models.DateTimeField(
                null=True, blank=True, help_text="When it was won, or left for another deal."
            ),
        ),
        # Without this index, a room of many games would be read once for each of them.
        migrations.AddIndex(
            "game", models.Index(fields=["room", "first_seq"], name="games_in_turn")
        ),
        migrations.RunPython(find_endings, migrations.RunPython.noop),
        migrations.RemoveIndex("game", "games_in_turn"),
    ]
