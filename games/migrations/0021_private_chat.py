from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, Max, OuterRef, Subquery
from django.db.models.functions import Coalesce


def keep_chat_private(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Chat was shared unless a host said no, and nothing records when a room was made public.

    So all stored chat counts as private, and a public room's stays with those who took part.
    """
    names = ("Game", "Reader", "Remark", "Restriction", "Room")
    games, readers, remarks, restrictions, rooms = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in names
    )
    games.filter(share_chat=True).update(share_chat=False)

    public = rooms.filter(public=True, last_line__gt=0)
    public.update(last_private_line=F("last_line"))
    people = public.values_list("id", "host").union(
        public.values_list("id", "founder"),
        games.filter(room__in=public).values_list("room", "host"),
        remarks.filter(room__in=public).values_list("room", "person"),
    )
    rows = [readers.model(room_id=room, person=who, last_hidden_line=0) for room, who in people]
    readers.bulk_create([row for row in rows if row.person], batch_size=500)

    # Someone who was removed was still there when they last spoke.
    own = remarks.filter(room=OuterRef("room"), person=OuterRef("person")).values("person")
    last_spoken = Subquery(own.annotate(last=Max("line")).values("last"))
    restrictions.filter(removed=True).update(last_line=Coalesce(last_spoken, 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0020_access")]

    operations = [migrations.RunPython(keep_chat_private, migrations.RunPython.noop)]
