from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError

from games.management.players import PLAYER_HELP, find_player
from games.management.progress import track
from games.models import Game
from games.notation import Format
from games.protocol.refusals import Refusal
from games.protocol.values import ALL_VARIANTS
from games.queries import files
from games.queries.play.games import find_game
from games.rules.registry import VARIANTS


class Command(BaseCommand):
    help = "Writes the games named, one player's, or else all of them. Safe while serving."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("ids", nargs="*", metavar="ID", help="as in a replay's link, /g/ID/")
        add("--player", help=PLAYER_HELP)
        add(
            "--variant",
            choices=[*VARIANTS, ALL_VARIANTS],
            default=ALL_VARIANTS,
            help="only the games of this kind (default: %(default)s)",
        )
        add("--format", choices=get_args(Format), default="record", help="default: %(default)s")
        add("--at", type=int, metavar="SEQ", help="the position of one game, for --format board")
        target = parser.add_mutually_exclusive_group().add_argument
        target("--output", type=Path, metavar="FILE", help="one new file (default: stdout)")
        target("--folder", type=Path, help="a file for each game, none too big to import")

    def handle(self, *args: str, **options: Any) -> None:
        format, folder = options["format"], options["folder"]
        selected = _selected_games(options["ids"], options["player"])
        games = [game for game in selected if options["variant"] in (ALL_VARIANTS, game.variant)]
        if options["at"] is not None and (format != "board" or len(games) != 1 or folder):
            raise CommandError("--at goes with one game and --format board, and not with --folder.")
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                for game in track(games, "Exporting"):
                    path = folder / files.export_name(game, format)
                    self._write(files.export_games([game], format), path, "w")
            elif options["at"] is not None:
                self._write(
                    [files.export_position(games[0], options["at"])], options["output"], "x"
                )
            else:
                pieces = files.export_games(games, format, lambda each: track(each, "Exporting"))
                self._write(
                    _warn_if_too_large(pieces, games, self.stderr.write), options["output"], "x"
                )
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"{error.filename or 'Cannot write'}: {error.strerror}.") from None

    def _write(self, pieces: Iterable[str], path: Path | None, mode: str) -> None:
        if path is None:
            for piece in pieces:
                self.stdout.write(piece, ending="")
        else:
            with path.open(mode, encoding="utf-8") as file:
                file.writelines(pieces)


def _warn_if_too_large(
    pieces: Iterable[str], games: list[Game], warn: Callable[[str], object]
) -> Iterator[str]:
    bounds, size = files.import_bounds(), 0
    for piece in pieces:
        size += len(piece)
        yield piece
    events = sum(game.last_seq - game.first_seq + 1 for game in games)
    if size > bounds.bytes or len(games) > bounds.games or events > bounds.file_events:
        warn("This is more than one import takes. --folder writes files that can be imported.")


def _selected_games(ids: list[str], player: str | None) -> list[Game]:
    if ids and player:
        raise CommandError("Name games or a player, not both.")
    if player:
        return list(files.games_hosted_by(find_player(player).id))
    if not ids:
        return list(Game.objects.order_by("created_at", "id"))
    found = {game_id: find_game(game_id) for game_id in ids}
    if unknown := [game_id for game_id, game in found.items() if game is None]:
        raise CommandError(f"There is no game {', '.join(unknown)}.")
    return [game for game in found.values() if game]
