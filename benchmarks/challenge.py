"""Times a large challenge's page: `python -m benchmarks.challenge [PEOPLE ROUNDS]`.

It takes turns with one of 40 people and 20 rounds, in one process on SQLite. One person is playing
the last round, and the rest have played all. Each figure is a median of processor time.
"""

import gzip
import os
import random
import statistics
import sys

import django
from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

from benchmarks.history import milliseconds

PATHS = (
    "/c/{}/",
    "/api/challenges/{}?results=false",
    "/api/challenges/{}/rounds/1",
    "/api/challenges/{}",
)
SMALL, LARGE = (40, 20), (500, 50)
TURNS = 9


def challenge_with(people: int, rounds: int) -> str:
    # These need Django to be set up.
    from games.actions.challenges.attempts import start_attempt
    from games.actions.challenges.rounds import create_challenge
    from games.models import Entrant, Racer
    from games.protocol.challenges import NewRound
    from tests.support.records import new_person

    chance, owner = random.Random(people), new_person()
    challenge = create_challenge(owner, "League", [NewRound()] * rounds)
    start_attempt(challenge.id, rounds, owner)
    entrants = Entrant.objects.bulk_create(
        Entrant(challenge=challenge, person=f"{number:016x}", name=f"Entrant {number}")
        for number in range(people - 1)
    )
    Racer.objects.bulk_create(
        Racer(
            race_id=round.pk,
            person=entrant.person,
            status=Racer.Status.WON,
            score=520,
            moves=chance.randint(70, 200),
            time=chance.randint(60_000, 900_000),
        )
        for round in challenge.rounds.all()
        for entrant in entrants
    )
    return challenge.id


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    people, rounds = map(int, sys.argv[1:]) if sys.argv[1:] else LARGE
    browser, keys = Client(), [challenge_with(*SMALL), challenge_with(people, rounds)]
    first = [milliseconds(browser, PATHS[0].format(key)) for key in keys]
    print(f"The first load, which places every round, takes {first[-1]:.0f} ms.\n")
    print(f"| Address | 40 by 20, ms | {people} by {rounds}, ms | Ratio | KB, compressed |")
    print("|---|---|---|---|---|")
    for path in PATHS:
        turns = [[milliseconds(browser, path.format(key)) for key in keys] for _ in range(TURNS)]
        small, large = map(statistics.median, zip(*turns, strict=True))
        size = len(gzip.compress(browser.get(path.format(keys[-1])).content)) / 1000
        figures = f"{small:.1f} | {large:.1f} | {large / small:.1f} | {size:.0f}"
        print(f"| `{path.format('ID')}` | {figures} |")


if __name__ == "__main__":
    main()
