"""The standings as a CSV file."""

import csv
import io

from django.utils.translation import gettext as _

from games.languages import display_name
from games.protocol.challenges import Challenge

# Without this mark, Excel reads the file in the system's old encoding.
_BYTE_ORDER_MARK = "\ufeff"
# East Asian versions of Excel also take the full-width forms for the start of a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def standings_csv(challenge: Challenge) -> str:
    """Has a row for each person and a column for each round, which is empty if not played."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    titles = [
        each.title or _("Round %(number)s") % {"number": each.number} for each in challenge.rounds
    ]
    writer.writerow([_("Place"), _("Name"), _("Points"), *map(_as_text, titles)])
    for each in challenge.standings:
        name = _as_text(display_name(each.person, each.name))
        writer.writerow([each.place, name, each.points, *each.rounds])
    return _BYTE_ORDER_MARK + file.getvalue()


def _as_text(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
