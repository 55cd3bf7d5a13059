from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q


def time_compared_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Gives stored games the time that their race or their day's standings already show."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    log = apps.get_model("games", "Event").objects.using(schema_editor.connection.alias)
    games.filter(status="playing", room__public=True).update(in_public=True)
    compared = games.filter(~Q(race=None) | ~Q(daily=None) | ~Q(rival=None))
    for game_id, dealt_at in list(compared.values_list("id", "created_at")):
        events = list(log.filter(game=game_id).only("at").order_by("seq"))[1:]
        for event in events:
            event.clock = max(0, (event.at - dealt_at) // timedelta(milliseconds=1))
        log.bulk_update(events, ["clock"], batch_size=200)
        games.filter(id=game_id).update(clock=events[-1].clock if events else 0)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_random_deals")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="in_public",
            field=models.BooleanField(
                default=False, help_text="Its room was public while it was in play."
            ),
        ),
        migrations.RunPython(time_compared_games, migrations.RunPython.noop),
    ]
