import random
import shutil
import subprocess

import pytest

from games.rules import DECK, BadDeal, deal, random_deal, read_deal_number
from games.rules.freecell.deals import IMPOSSIBLE_DEALS
from games.rules.shuffle import LAST_DEAL
from tests.support.programs import require

BOUNDARIES = [1, 617, 32000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 6_000_000_000, LAST_DEAL]


def test_deal_1_is_microsofts():
    assert [" ".join(column) for column in deal(1).columns[::7]] == [
        "JD KD 2S 4C 3S 6D 6S",
        "5H 3H 3C 7S 7D TC",
    ]


@pytest.mark.parametrize("number", BOUNDARIES)
def test_a_deal_has_four_columns_of_seven_and_four_of_six(number):
    board = deal(number)
    assert [len(column) for column in board.columns] == [7, 7, 7, 7, 6, 6, 6, 6]
    assert sorted(board.cards()) == sorted(DECK)


@pytest.mark.parametrize("number", BOUNDARIES)
def test_a_deal_is_the_one_that_freecell_solver_makes(number):
    require("fc-solve", package="freecell-solver-bin")
    generator = shutil.which("pi-make-microsoft-freecell-board") or "make-microsoft-freecell-board"
    printed = subprocess.check_output([generator, "-t", str(number)], text=True)
    assert deal(number).columns == tuple(tuple(line.split()) for line in printed.splitlines())


@pytest.mark.parametrize("number", [0, -5, LAST_DEAL + 1])
def test_there_is_no_deal_outside_the_numbering(number):
    with pytest.raises(BadDeal, match="8,589,934,591"):
        deal(number)


def test_a_random_deal_is_never_an_impossible_one():
    class Unlucky(random.Random):
        draws = iter([*IMPOSSIBLE_DEALS, 617])

        def randint(self, low, high):
            assert (low, high) == (1, 1_000_000)
            return next(self.draws)

    assert random_deal(Unlucky()) == 617


@pytest.mark.parametrize(
    "typed", ["11982", " #11982 ", "11,982", "11 982", "11\u00a0982", "ms11982", "MS11982"]
)
def test_a_number_is_read_as_people_type_it(typed):
    assert read_deal_number(typed) == 11982


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "1,2", "6e2", "²", "9" * 5000, "#"])
def test_anything_else_is_no_deal_number(typed):
    with pytest.raises(BadDeal, match="whole number"):
        read_deal_number(typed)


@pytest.mark.parametrize("typed", ["-1", "#-1", "Game \N{MINUS SIGN}1"])
def test_microsofts_deal_minus_one_has_a_message_of_its_own(typed):
    with pytest.raises(BadDeal, match="Deal -1 is one that Microsoft laid out by hand"):
        read_deal_number(typed)
