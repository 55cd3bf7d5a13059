import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import MD5, Cast, Left, Random

import games.identity.codes


def give_overlay_keys(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A field's default is worked out once, and so is the same for every room that exists."""
    rooms = apps.get_model("games", "Room").objects.using(schema_editor.connection.alias)
    rooms.update(overlay_key=Left(MD5(Cast(Random(), models.TextField())), 16))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_daily"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="suspended_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="barred",
            field=models.BooleanField(
                default=False, help_text="The operator keeps it off the lists."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="locked_at",
            field=models.DateTimeField(blank=True, help_text="Newcomers are kept out.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="overlay_key",
            field=models.CharField(
                default=games.identity.codes.new_overlay_key,
                help_text="Lets an overlay in while it is locked.",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="slow_seconds",
            field=models.PositiveIntegerField(
                default=0, help_text="The least time between two chat lines of a watcher."
            ),
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("line", "Chat line"),
                            ("room", "Listed room"),
                            ("erasure", "Erased while suspended"),
                        ],
                        max_length=8,
                    ),
                ),
                ("line", models.PositiveIntegerField(null=True)),
                ("name", models.TextField(blank=True, help_text="Their name at the time.")),
                (
                    "text",
                    models.TextField(
                        blank=True, help_text="The line, or the room's title, at the time."
                    ),
                ),
                (
                    "reporters",
                    models.TextField(
                        blank=True, help_text="A hash for each, so that none counts twice."
                    ),
                ),
                ("count", models.PositiveIntegerField(default=0, verbose_name="reported by")),
                ("open", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        help_text="The author or host.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Admission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("person", models.CharField(db_index=True, max_length=16)),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="admissions",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "person"), name="one_admission")
                ],
            },
        ),
        migrations.CreateModel(
            name="ChatPause",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat_pauses",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_pause_each")
                ],
            },
        ),
        migrations.RunPython(give_overlay_keys, migrations.RunPython.noop),
    ]
