import pytest

from games.rules.deal_tables import winnable_deals
from games.rules.registry import DEFAULT, VARIANTS
from games.solver import Budget, solve
from scripts.extend_deal_tables import extend
from tests.solver.small_boards import played

OTHERS = [name for name in VARIANTS if name != DEFAULT.name]
FIRST_DEALS = {
    "klondike": (1000, 603_886),
    "klondike3": (1000, 762_150),
    "spider1": (500, 139_688),
    "spider2": (500, 190_001),
    "spider4": (400, 170_338),
    "pyramid": (1000, 759_447),
}
"""How many deals each table began with, and their sum."""


@pytest.mark.parametrize("variant", OTHERS)
def test_a_table_holds_deals_that_can_be_won(variant):
    table = winnable_deals(variant)
    assert list(table) == sorted(set(table))
    assert len(table) >= 1000
    for number in table[0], table[len(table) // 2], table[-1]:
        board = VARIANTS[variant].deal(number)
        assert played(board, solve(board, Budget(seconds=60)).moves).won, number


@pytest.mark.parametrize("variant", OTHERS)
def test_a_table_is_only_ever_appended_to(variant):
    count, total = FIRST_DEALS[variant]
    assert sum(winnable_deals(variant)[:count]) == total


def test_extending_a_table_keeps_what_it_holds_and_passes_over_lost_deals(tmp_path):
    table = tmp_path / "pyramid.txt"
    table.write_text("7\n")
    extend(table, "pyramid", 8, Budget())
    kept = [int(line) for line in table.read_text().split()]
    verdicts = {n: solve(VARIANTS["pyramid"].deal(n)).verdict for n in range(7, kept[-1] + 1)}
    assert kept == [number for number, verdict in verdicts.items() if verdict == "winnable"]
    assert len(kept) == 8
    assert "lost" in verdicts.values()
