"""A file of any kind that we read, as the games in it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from games.notation.boards.json_board import holds_a_board, read_json_board
from games.notation.boards.other_games import is_other_game, klondike_from
from games.notation.boards.text import board_from, has_text_notation
from games.notation.entries import split_into_entries
from games.notation.errors import Unreadable
from games.notation.game_log import ReadGame, RefusedGame
from games.notation.json_games import deal_in, json_in, moves_in, read_json_game, title_above_json
from games.notation.record import games_in_record, read_recorded
from games.notation.solutions.moves import move_words
from games.notation.solutions.readings import RetryBudget
from games.notation.solutions.remarks import join_split_games
from games.notation.solutions.text import deals_named, read_entry
from games.notation.text_lines import TextLine, decode, lines_of
from games.rules.registry import VARIANTS, variant_of
from games.rules.shuffle import LAST_DEAL
from games.rules.variant import AnyBoard
from games.wording import Amount, _, sentences


@dataclass(frozen=True, slots=True)
class Bounds:
    """The most that a file may hold. `events` is for each game, and `file_events` for them all."""

    bytes: int = 10_485_760
    games: int = 2000
    events: int = 10_000
    file_events: int = 150_000

    def check_size(self, size: int) -> None:
        if size > self.bytes:
            raise Unreadable(
                _("An imported file is at most %(bytes)s bytes. Split this one.")
                % {"bytes": Amount(self.bytes)},
                "limit_reached",
            )


@dataclass(frozen=True, slots=True)
class FoundGame:
    """A game that has been told apart from the others, but not yet played through."""

    deal: int | None
    _read: Callable[[], ReadGame]
    events: int = 1
    """How many it has at most, its deal included."""

    def read(self) -> ReadGame | RefusedGame:
        try:
            return self._read()
        except Unreadable as refusal:
            return RefusedGame(self.deal, refusal.fault, str(refusal))


def find_games(
    data: bytes,
    *,
    deal: int | None = None,
    bounds: Bounds | None = None,
    variant: str | None = None,
) -> list[FoundGame]:
    """Raises `Unreadable` for a fault of the whole file.

    `deal` is for moves with no header, and `variant` for a board that fits more than one.
    """
    bounds = bounds or Bounds()
    bounds.check_size(len(data))
    text = decode(data)
    if not text.strip():
        raise Unreadable(_("This file is empty."))
    parsed = json_in(text)
    if parsed is None:
        found = _in_text(text, deal, variant, bounds)
    else:
        found = _in_json(
            parsed, variant, bounds, title_above_json(text) if len(parsed) == 1 else ""
        )
    games, events = [], 0
    for game in found:
        games.append(replace(game, _read=partial(_with_note, game._read, deal)) if deal else game)
        events += game.events
        if len(games) > bounds.games:
            raise _too_many(_("%(number)s games") % {"number": Amount(bounds.games)})
        if events > bounds.file_events:
            raise _too_many(
                _("%(number)s events (deals, moves and undos)")
                % {"number": Amount(bounds.file_events)}
            )
    if not games:
        raise Unreadable(_("There is no board, solution or record in this file."))
    return games


def read_board(data: bytes, *, variant: str | None = None) -> AnyBoard:
    """The position in a file that holds one board, of `variant` if given. Raises `Unreadable`."""
    Bounds().check_size(len(data))
    text = decode(data)
    match json_in(text):
        case [document] if holds_a_board(document):
            return read_json_board(document, variant)
        case [_, _, *_]:
            raise Unreadable(_("There is more in this file than one board."))
        case [_]:
            raise Unreadable(_('There is no board in this JSON, such as {"columns": …}.'))
    entries = list(islice(split_into_entries(lines_of(text)), 2))
    if not entries or not entries[0].board:
        raise Unreadable(_("There is no board in this file. Write a column or a row a line."))
    board = _text_board(entries[0].board, variant)
    after = entries[0].moves or [lines[0] for lines in entries[0].positions]
    if after or entries[1:]:
        more = after[0].number if after else entries[1].first_line
        raise Unreadable(
            _("Line %(more)s: there is more in this file than one board.") % {"more": more}
        )
    return board


def _text_board(lines: Sequence[TextLine], variant: str | None) -> AnyBoard:
    if is_other_game(lines):
        return klondike_from(lines, variant)
    board = board_from(lines)
    if variant and not has_text_notation(variant):
        raise Unreadable(
            _("This is a board of FreeCell, not of %(game)s.") % {"game": VARIANTS[variant].title}
        )
    return board


def _too_many(limit: str) -> Unreadable:
    return Unreadable(
        _("An imported file holds at most %(limit)s. Split this one.") % {"limit": limit},
        "limit_reached",
    )


def _with_note(read: Callable[[], ReadGame], given: int) -> ReadGame:
    game = read()
    start = game.log.start
    if 0 < given <= LAST_DEAL and start == variant_of(start).deal(given):
        return replace(game, log=replace(game.log, deal=game.log.deal or given))
    note = (
        _("The file names deal %(deal)s, so the number given beside it, %(given)s, was not used.")
        if game.log.deal
        else _(
            "The file has a board of its own, so the number given beside "
            "it, %(given)s, was not used."
        )
    )
    note = note % {"deal": game.log.deal, "given": given}
    return replace(game, note=sentences(note, game.note))


def _in_json(
    documents: list[object], variant: str | None, bounds: Bounds, title: str
) -> Iterator[FoundGame]:
    for document in documents:
        if not holds_a_board(document) or "format" in document:
            yield from (_recorded(game, bounds) for game in games_in_record(document))
        elif document.keys() & {"start", "events"}:
            # In a game that was copied out of a record, `board` is only where it ends.
            yield _recorded(document, bounds)
        else:
            read = partial(read_json_game, document, variant, bounds.events, title)
            count = min(1 + len(moves_in(document)), bounds.events)
            yield FoundGame(deal_in(document), read, count)


def _recorded(game: object, bounds: Bounds) -> FoundGame:
    events = game.get("events") if isinstance(game, dict) else None
    count = min(len(events), bounds.events) if isinstance(events, list) else 1
    return FoundGame(deal_in(game), partial(read_recorded, game, bounds.events), count)


def _in_text(
    text: str, deal: int | None, variant: str | None, bounds: Bounds
) -> Iterator[FoundGame]:
    budget = RetryBudget()
    for entry in join_split_games(split_into_entries(lines_of(text)), deal):
        named = () if entry.board else deals_named(entry, deal)
        read = partial(read_entry, entry, deal, variant, budget, bounds.events)
        words = len(entry.positions) or sum(len(move_words(line)) for line in entry.moves)
        yield FoundGame(next(iter(named), None), read, min(1 + words, bounds.events))
