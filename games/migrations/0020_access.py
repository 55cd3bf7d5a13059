import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_offline_play"),
    ]

    operations = [
        migrations.AddField(
            model_name="remark",
            name="command",
            field=models.UUIDField(
                help_text="A hash of the room, the author and their command.",
                null=True,
                unique=True,
            ),
        ),
        migrations.AddField(
            model_name="remark",
            name="public",
            field=models.BooleanField(default=False, help_text="The room was public at the time."),
        ),
        migrations.AddField(
            model_name="restriction",
            name="last_line",
            field=models.PositiveIntegerField(
                default=0, help_text="The last before their removal."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="last_private_line",
            field=models.PositiveIntegerField(
                default=0, help_text="The last line when the room was last made public."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="listed_at",
            field=models.DateTimeField(
                blank=True, help_text="When it last went from unlisted to public.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="share_chat",
            field=models.BooleanField(default=False, help_text="Its id opens its private chat."),
        ),
        migrations.CreateModel(
            name="EntryRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "open",
                    models.BooleanField(
                        default=True, help_text="False once the host has declined it."
                    ),
                ),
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
                        related_name="entry_requests",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_entry_request")
                ],
            },
        ),
        migrations.CreateModel(
            name="Reader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("person", models.CharField(db_index=True, max_length=16)),
                (
                    "last_hidden_line",
                    models.PositiveIntegerField(help_text="They read the lines after this."),
                ),
                (
                    "since",
                    models.DateTimeField(
                        help_text="They are shown the games after this.", null=True
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readers",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "person"), name="one_reader")
                ],
            },
        ),
    ]
