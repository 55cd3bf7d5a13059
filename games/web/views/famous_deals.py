"""The deals that the home page tells of, and the one that it shows being won."""

from typing import Any

from games import rules
from games.identity.people import Person
from games.protocol.refusals import Refusal
from games.queries.access import check_may_watch_win
from games.queries.players.history import games_of
from games.rules.moves import unpack_moves
from games.rules.registry import DEFAULT
from games.wording import _

FAMOUS_DEALS = [
    (number, rules.deal(number), story)
    for number, story in (
        (1, _("Where everyone who plays them in order begins.")),
        (617, _("A hard one, and the first that many players ask about.")),
        (1941, _("Often called the toughest of the original 32,000.")),
        (11982, _("The only one of those 32,000 with no solution.")),
    )
]

# The solver found these, with autoplay. They are stored so that a visit costs no search.
WINS = {
    1941: (
        "9C7 KHa 5C5 7Hb KDc KCd 8D7 KH3 9C8 3Hh TDa 3Dh 6C6 7C8 4S7 4Hh 5C2 6H8 3S1 5D6 4Dh 4C6 "
        "5Hh 9H5 KC7 QD7 TC4 6Hh 7Hh JD5 7S4 JS7 TD2 TH7 8S5 7D5 QHa QS3 6D7 9S2 6Sh 8C1 QC8"
    ),
    617: (
        "QH3 2Sa JS3 4Hb 5D6 TC1 9H1 KSc TS7 QS8 JH8 3Cd 9D8 3Ch 3S7 4D4 3Dd 2D4 TC7 JDa 4S6 3D6 "
        "4Ch 5Hd JD2 QC1 TC1 KS7 QH7 7Sa 3Sh QS2 KH4 QS4 KC2 9C8 9Sc QD2 JC2 7Ch 6Hh 8S4 7H4 8D8 "
        "6S4 6Dh KD3 TH2 TD7"
    ),
}


def win_to_show(person: Person) -> dict[str, Any]:
    """The first win that spoils nothing for this visitor. If all would, a deal with no moves."""
    in_play = games_of(person.id, DEFAULT.name).filter(status="playing", deal__in=WINS)
    playing = set(in_play.values_list("deal", flat=True))
    for deal, win in WINS.items():
        if deal not in playing and _may_watch(deal, person):
            line = [move.to_data() | {"autoplay": True} for move in unpack_moves(win)]
            return {"deal": deal, "line": line}
    return {"deal": 1, "line": []}


def _may_watch(deal: int, person: Person) -> bool:
    try:
        check_may_watch_win(DEFAULT.name, deal, person)
    except Refusal:
        return False
    return True
