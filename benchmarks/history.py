"""Times a player's pages at 20,000 games against 20: `python -m benchmarks.history`.

The two players take turns, in one process on SQLite, and each figure is a median of processor time.
"""

import os
import statistics
import time

import django
from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

PAGES = ("/games/", "/me/", "/", "/deals/5/", "/api/me/games")
SIZES = (20, 20_000)
TURNS = 25


def player_with(games: int) -> Client:
    # These need Django to be set up.
    from tests.support.records import add_games, new_person

    browser = Client()
    add_games(new_person(browser=browser), games, days_ago=30)
    return browser


def milliseconds(browser: Client, path: str) -> float:
    before = time.process_time()
    if (status := browser.get(path).status_code) != 200:
        raise SystemExit(f"{path} answered {status}.")
    return 1000 * (time.process_time() - before)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    players = [player_with(games) for games in SIZES]
    first = [milliseconds(browser, PAGES[0]) for browser in players]
    print(f"The first load, which makes the tally, takes {first[-1]:.0f} ms.\n")
    print("| Page | 20 games | 20,000 games | Ratio |\n|---|---|---|---|")
    for path in PAGES:
        turns = [[milliseconds(browser, path) for browser in players] for _ in range(TURNS)]
        few, many = map(statistics.median, zip(*turns, strict=True))
        print(f"| `{path}` | {few:.1f} | {many:.1f} | {many / few:.2f} |")


if __name__ == "__main__":
    main()
