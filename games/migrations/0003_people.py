from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_restrictions(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("games", "Player").objects.using(schema_editor.connection.alias)
    name = players.filter(id=models.OuterRef("person")).values("name")
    restrictions = apps.get_model("games", "Restriction").objects.using(
        schema_editor.connection.alias
    )
    restrictions.filter(person__in=players.values("id")).update(name=models.Subquery(name))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_verdicts"),
    ]

    operations = [
        migrations.AddField(
            model_name="carrylink",
            name="used_by",
            field=models.CharField(
                blank=True,
                help_text="The digest of the cookie that it was used with.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="restriction",
            name="name",
            field=models.TextField(
                blank=True, help_text="Their name when they were restricted. Empty for a guest."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="declined_by",
            field=models.CharField(
                blank=True, help_text="Who turned down the last offer of the room.", max_length=16
            ),
        ),
        migrations.RunPython(name_restrictions, migrations.RunPython.noop),
    ]
