from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_game_times"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="remark",
            index=models.Index(fields=["person", "at"], name="talk_of_a_person"),
        ),
    ]
