"""Which deal a day or a difficulty gives."""

import zlib
from datetime import date, timedelta

import pytest

from games.rules.daily import daily_deal
from games.rules.deal_tables import DIFFICULTIES, graded_deals, winnable_deals
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from games.rules.registry import DEFAULT, VARIANTS
from games.solver.freecell.grading import grade

TEN_YEARS = [date(2026, 12, 25) + timedelta(days) for days in range(3650)]
FROZEN = {
    "freecell": (888976, 4182574092),
    "klondike": (1177, 2557486647),
    "klondike3": (1483, 1628056397),
    "spider1": (528, 1296496127),
    "spider2": (723, 4229214805),
    "spider4": (379, 1729745912),
    "pyramid": (1479, 7697554),
}
"""The first day's deal, and a checksum of all. A change here changes everyone's daily deal."""


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_days_deal_ever_changes(variant):
    deals = [daily_deal(variant, day) for day in TEN_YEARS]
    assert (deals[0], zlib.crc32(repr(deals).encode())) == FROZEN[variant]
    assert len(set(deals[:400])) == 400
    if variant != DEFAULT.name:
        assert set(deals) <= set(winnable_deals(variant))


def test_a_fixed_freecell_deal_is_never_an_impossible_one():
    deals = {DEFAULT.fixed_deal(number + step) for number in IMPOSSIBLE_DEALS for step in (-1, 0)}
    assert not deals & IMPOSSIBLE_DEALS


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_script_grades_deals_as_the_tables_do(difficulty):
    deals = graded_deals(DEFAULT.name, difficulty)
    assert len(deals) >= 1000
    assert {grade(DEFAULT.deal(number)) for number in (*deals[:2], *deals[-2:])} == {difficulty}
