from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def describe_stored_rooms(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Works out from a room's games and chat what was not stored with it."""
    rooms, games, offers, remarks = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Room", "Game", "Offer", "Remark")
    )
    played = games.filter(room=OuterRef("pk"), host__isnull=False)
    first_host = played.order_by("first_seq").values("host")[:1]
    # A game is marked when the link is replaced. If it has ended, that may have been before.
    marked = played.filter(last_shared_line__isnull=False).order_by("-first_seq")
    replaced_at = marked.values(moment=Coalesce("ended_at", "created_at"))[:1]
    rooms.update(
        founder=Coalesce(Subquery(first_host), F("host"), output_field=rooms.model.founder.field),
        link_replaced_at=Subquery(replaced_at),
    )
    suggested = remarks.filter(room=OuterRef("room"), person=OuterRef("person"), text="")
    offers.update(line=Coalesce(Subquery(suggested.order_by("-line").values("line")[:1]), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0009_evening")]

    operations = [migrations.RunPython(describe_stored_rooms, migrations.RunPython.noop)]
