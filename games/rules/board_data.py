"""Checks on a board that comes from outside, as JSON holds it. Each raises `BadBoard`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from games.rules.cards import KING, SUITS, Card, label
from games.rules.variant import BadBoard
from games.wording import _, sentences


def read_fields(data: object, *names: str) -> list[Any]:
    """The values of these fields, in this order."""
    if not isinstance(data, Mapping):
        raise BadBoard("A board is a JSON object.")
    if missing := [name for name in names if name not in data]:
        raise BadBoard(
            _("A board of this game has %(names)s; this one lacks %(missing)s.")
            % {"names": ", ".join(names), "missing": ", ".join(missing)}
        )
    return [data[name] for name in names]


def read_list(value: object, name: str, length: int | None = None) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise BadBoard(f"`{name}` must be a list.")
    if length not in (None, len(value)):
        raise BadBoard(f"`{name}` must have {length} entries; it has {len(value)}.")
    return tuple(value)


def read_number(value: object, name: str, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise BadBoard(
            f"{name} must be a whole number from {lowest} to {highest}, not {value!r:.12}."
        )
    return value


def read_foundations(tops: object) -> tuple[int, ...]:
    """Top ranks in the order of `SUITS`. A suit that is left out has no card home."""
    if not isinstance(tops, Mapping):
        raise BadBoard("`foundations` must give a number for each suit.")
    for name, top in tops.items():
        if name not in tuple(SUITS):
            raise BadBoard(
                _("The foundations are C, D, H and S, not %(name)s.") % {"name": f"{name[:12]!r}"}
            )
        if type(top) is not int or not 0 <= top <= KING:
            raise BadBoard(
                _("A foundation holds 0 to 13 cards; %(name)s has %(top)s.")
                % {"name": name, "top": f"{top!r:.12}"}
            )
    return tuple(tops.get(name, 0) for name in SUITS)


def check_deck(cards: Sequence[object], deck: Sequence[Card]) -> None:
    """Checks that `cards` holds each card of `deck` exactly once."""
    for card in cards:
        if card not in deck:
            raise BadBoard(f"{str(card)[:12]!r} is not a card{_how_to_write(deck)}")
    counts = Counter(cards)
    faults = [
        fault % {"cards": _labels(found)}
        for fault, found in (
            (_("Doubled: %(cards)s."), [card for card in deck if counts[card] > 1]),
            (_("Missing: %(cards)s."), [card for card in deck if not counts[card]]),
        )
        if found
    ]
    if faults:
        rule = _("A board holds each of the %(length)s cards once.") % {"length": len(deck)}
        raise BadBoard(sentences(rule, *faults))


def _how_to_write(deck: Sequence[Card]) -> str:
    if len(deck[0]) == 2:
        return ". Write rank then suit, as in TD."
    return f" of this game. Write rank, suit and the twin's number, as in {deck[-1]}."


def _labels(cards: Iterable[Card]) -> str:
    """Twins share a label, so they keep their names."""
    return ", ".join(card if card[2:] else label(card) for card in cards)
