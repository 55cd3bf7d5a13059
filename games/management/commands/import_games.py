import json
import sys
from argparse import ArgumentParser
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games import activity, rules
from games.actions.files import prepare, store
from games.management.players import PLAYER_HELP, find_player
from games.management.progress import track
from games.notation import ReadGame, RefusedGame, Unreadable, find_games
from games.queries.files import import_bounds
from games.rules.registry import DEFAULT, VARIANTS
from games.wording import counted


class Command(BaseCommand):
    help = "Imports boards, solutions and records. Safe while serving. Exits 1 if any game fails."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", metavar="FILE", help="- reads stdin")
        add("--deal", metavar="N", help="the deal of moves that have no header")
        add("--variant", choices=list(VARIANTS), help="the game of a board that fits more than one")
        add("--dry-run", action="store_true", help="check the games and store nothing")
        add("--json", action="store_true", help="print a line of JSON for each game")
        add("--links", action="store_true", help="add each replay's `id` and `url` to the JSON")
        add("--player", help=f"whose games they are: {PLAYER_HELP} (default: nobody's)")
        add(
            "--base-url",
            default=settings.FREECELL_PUBLIC_URL or "http://127.0.0.1:8000",
            metavar="URL",
            help="where the links lead (default: %(default)s)",
        )

    def handle(self, *args: str, **options: Any) -> None:
        try:
            deal = None if options["deal"] is None else rules.read_deal_number(options["deal"])
        except rules.BadDeal as error:
            raise CommandError(f"--deal: {error}") from None
        host = find_player(options["player"]).id if options["player"] else None
        games = failures = 0
        for name in options["files"]:
            lines = []
            try:
                with closing(_games_in(name, deal, options["variant"])) as found:
                    for game in found:
                        games += 1
                        failures += isinstance(game, RefusedGame)
                        link = {}
                        if isinstance(game, ReadGame) and not options["dry_run"]:
                            link = _link(store(prepare(game), host).id, options["base_url"])
                        if options["json"]:
                            lines.append(_as_json(game, link if options["links"] else {}))
                        else:
                            lines.append(f"{name}: {_in_words(game, link)}")
            finally:
                # After the bar has gone, and also after Ctrl-C: these games are stored.
                for line in lines:
                    self.stdout.write(line)
        if not options["dry_run"]:
            activity.record("imported", games=games - failures, by=host)
        if failures:
            raise CommandError(f"{failures:,} of {counted(games, 'game')} could not be read.")


def _games_in(
    name: str, deal: int | None, variant: str | None
) -> Generator[ReadGame | RefusedGame, None, None]:
    bounds = import_bounds()
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            games = find_games(
                file.read(bounds.bytes + 1), deal=deal, bounds=bounds, variant=variant
            )
    except OSError as error:
        yield RefusedGame(None, "bad_message", f"Cannot read {name}: {error.strerror}.")
    except Unreadable as fault:
        yield RefusedGame(None, fault.fault, str(fault))
    else:
        yield from (game.read() for game in track(games, "Importing"))


def _link(game_id: str, base_url: str) -> dict[str, str]:
    # Not `reverse`: loading every view would take longer than most imports do.
    return {"id": game_id, "url": f"{base_url.rstrip('/')}/g/{game_id}/"}


def _as_json(game: ReadGame | RefusedGame, link: dict[str, str]) -> str:
    if isinstance(game, RefusedGame):
        return json.dumps(asdict(game))
    log = game.log
    boards = {"start": log.start.to_data(), "board": log.board.to_data()}
    about = {"variant": log.start.variant, "deal": log.deal, "status": log.status}
    return json.dumps({**about, **boards, "note": game.note, **link})


def _in_words(game: ReadGame | RefusedGame, link: dict[str, str]) -> str:
    if isinstance(game, RefusedGame):
        return f"{f'deal {game.deal} ' if game.deal else ''}refused. {game.message}"
    log = game.log
    title = f"deal {log.deal}" if log.deal else "position"
    if log.start.variant != DEFAULT.name:
        title = f"{log.start.variant} {title}"
    moves = counted(log.events[-1].arrival.node.depth, "move")
    outcome = "" if game.format == "board" else f", {log.status} after {moves}"
    return " ".join(filter(None, [f"{title}{outcome}.", game.note, link.get("url")]))
