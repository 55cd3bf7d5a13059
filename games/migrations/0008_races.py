import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.identity.codes


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_lessons"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="is_table",
            field=models.BooleanField(default=False, help_text="It holds one racer's game."),
        ),
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.identity.codes.new_game_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("variant", models.CharField(max_length=16)),
                ("deal", models.PositiveBigIntegerField()),
                ("seconds", models.PositiveIntegerField(help_text="The time limit.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "starts_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Null while it is open, and if it never ran.",
                        null=True,
                    ),
                ),
                (
                    "ended_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Null until its results are saved, soon after its end.",
                        null=True,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="races",
                        to="games.room",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="race",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="games.race",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="race",
            field=models.ForeignKey(
                blank=True,
                help_text="The race that is on, or that ended with no game command since.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.race",
            ),
        ),
        migrations.CreateModel(
            name="Racer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("person", models.CharField(db_index=True, max_length=16)),
                ("name", models.TextField()),
                (
                    "status",
                    models.CharField(
                        choices=[("racing", "Racing"), ("won", "Won"), ("out", "Out")],
                        default="racing",
                        max_length=8,
                    ),
                ),
                ("score", models.PositiveIntegerField(default=0)),
                ("moves", models.PositiveIntegerField(default=0)),
                (
                    "time",
                    models.PositiveIntegerField(
                        blank=True, help_text="Milliseconds from the start to the win.", null=True
                    ),
                ),
                (
                    "place",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="Null until the race has ended, and if it never ran.",
                        null=True,
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        blank=True,
                        help_text="Its room is the racer's table.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="games.game",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="racers",
                        to="games.race",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("ended_at", None)), fields=["starts_at"], name="unsettled_races"
            ),
        ),
        migrations.AddConstraint(
            model_name="racer",
            constraint=models.UniqueConstraint(fields=("race", "person"), name="one_entry_each"),
        ),
    ]
