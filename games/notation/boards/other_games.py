"""Text that is not FreeCell's. PySolFC's Klondike is read, and the rest is refused by name."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from games.notation.boards.cards import is_face_down
from games.notation.boards.piles import WrittenPile, in_order, piles_of
from games.notation.errors import Unreadable, as_clause
from games.notation.text_lines import TextLine
from games.rules import DECK, BadBoard
from games.rules.cards import suit
from games.rules.json_boards import board_from_data
from games.rules.variant import AnyBoard
from games.wording import _

# These are the numbers of cards on each line of a deal.
_RISING = [1, 2, 3, 4, 5, 6, 7]
_SPIDER_COLUMNS = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5]
_SPIDER_ROWS = [10, 10, 10, 10, 10, 4]


def is_other_game(lines: Sequence[TextLine]) -> bool:
    """Whether the board has a stock, a waste or a face-down card, which FreeCell never does."""
    piles = piles_of(lines)
    return any(pile.kind in ("talon", "stock") or _face_down(pile) for pile in piles)


def klondike_from(lines: Sequence[TextLine], variant: str | None) -> AnyBoard:
    """Reads a `Talon:` with its next card first, and columns with face-down cards as in `<8H>`."""
    piles = [pile for pile in piles_of(lines) if not pile.blank]
    columns = [pile for pile in piles if pile.kind in ("column", "unlabelled")]
    labels = [pile.kind for pile in piles if pile not in columns and pile.kind != "foundations"]
    if labels != ["talon"] or len(columns) != len(_RISING) or not any(map(_face_down, columns)):
        raise not_freecell(lines[0], game_shaped_like(piles) or _("Klondike, Spider or Pyramid"))
    columns = in_order(columns)
    for pile in columns:
        if not all(map(is_face_down, pile.line.words[: _face_down(pile)])):
            raise pile.line.refusal(_("a column lists its face-down cards first."))
    data = {
        "columns": [pile.cards for pile in columns],
        "down": [_face_down(pile) for pile in columns],
        "stock": next(pile.cards for pile in piles if pile.kind == "talon")[::-1],
        "waste": [],
        "foundations": Counter(suit(c) for p in piles if p.kind == "foundations" for c in p.cards),
    }
    try:
        return board_from_data(data, variant)
    except BadBoard as fault:
        raise lines[0].refusal(as_clause(fault)) from None


def game_shaped_like(piles: Sequence[WrittenPile]) -> str | None:
    """The title of the game whose deal has lines of these lengths."""
    lines = [pile.line for pile in piles if pile.line.words and pile.kind != "foundations"]
    lengths = [len(line.words) for line in lines]
    for at in range(min(len(lines), len(DECK))):
        if lengths[at : at + 10] == _SPIDER_COLUMNS or lengths[at : at + 6] == _SPIDER_ROWS:
            return _("Spider")
        # The 28 cards of the tableau stand alone, or with all of the stock.
        if sum(lengths) not in (sum(_RISING), len(DECK)):
            continue
        if _RISING[::-1] == lengths[at : at + 7]:
            return _("Klondike")
        if lengths[at : at + 7] == _RISING:
            indents = (len(line.text) - len(line.text.lstrip()) for line in lines[at : at + 7])
            centred = all(upper > lower for upper, lower in pairwise(indents))
            return _("Pyramid") if centred else _("Klondike or Pyramid")
    return None


def not_freecell(line: TextLine, game: str) -> Unreadable:
    return line.refusal(
        _(
            "this looks like %(game)s. Only FreeCell and PySolFC's layout of Klondike are read "
            "from text, so give the board as JSON."
        )
        % {"game": game}
    )


def _face_down(pile: WrittenPile) -> int:
    return sum(map(is_face_down, pile.line.words))
