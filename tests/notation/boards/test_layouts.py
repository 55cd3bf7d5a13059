"""Any position that play can reach, in any layout that we read, comes back or is refused."""

import random
from collections import Counter
from itertools import zip_longest

import pytest

from games.notation import Unreadable, read_board, write_board
from games.rules import DECK, RANKS, SUITS, Board, deal
from games.rules.cards import builds_on, rank, suit

TOP_ROW = """\
 3D          2C AS
 JD 2D 9H JC 5D 7H 7C 5H
 KD KC 9S 5S AD QC KH 3H
 2S KS 9D QD JS    AH 3C
 4C 5C TS QH 4H    4D 7S
 3S TD 4S TH 8H    JH 7D
 6D 8S 8D QS 6C    8C TC
 6S 9C 2H 6H
"""
KINGS = "Foundations: H-Q C-Q D-Q S-Q\n"


def position(chance):
    """From the opening to the last cards, often with empty columns at either side."""
    lowest = chance.choice([0, 0, 0, 2, 5, 8, 10, 12])
    tops = {name: min(13, lowest + chance.choice([0, 0, 0, 1, 2])) for name in SUITS}
    cards = [card for card in DECK if rank(card) > tops[suit(card)]]
    chance.shuffle(cards)
    cells = [cards.pop() if cards and chance.random() < 0.3 else None for _ in range(4)]
    columns = [[] for _ in range(8)]
    preferred = chance.choice([range(8), range(1, 8), range(2, 8), range(7), range(4), (0, 2, 4)])
    for card in cards:
        fits = [
            at
            for at, column in enumerate(columns)
            if len(column) < 6 + (at < 4) or builds_on(card, column[-1])
        ]
        columns[chance.choice([at for at in fits if at in preferred] or fits)].append(card)
    if chance.random() < 0.3:
        # Columns that get shorter to the right look the same as rows.
        order = [at for at in range(8) if 0 < len(columns[at]) < 7]
        by_length = sorted((columns[at] for at in order), key=len, reverse=True)
        for at, column in zip(order, by_length, strict=True):
            columns[at] = column
    return Board.checked(columns, cells, tops)


def labels(board):
    return write_board(board).splitlines()[:2]


def grid(chance, *, gap=""):
    """Gives a function that writes one row, in a seeded style."""
    ten, width = chance.choice(["T", "10"]), chance.choice([4, 5, 6])
    join = chance.choice(
        [
            lambda row: "".join(card.ljust(width) for card in row),
            lambda row: "".join(card.rjust(width) for card in row),
            lambda row: " ".join(card.ljust(2) for card in row),
            lambda row: "| " + " | ".join(card.ljust(3) for card in row) + " |",
            chance.choice(",;\t").join,
        ]
    )
    return lambda row: join([(card or gap).replace("T", ten) for card in row])


def rows(board, write):
    return [write(row) for row in zip_longest(*board.columns)]


def top_row(board):
    return [*board.cells, *(RANKS[board.home(s) - 1] + s if board.home(s) else "" for s in SUITS)]


def columns(board, chance):
    space = chance.choice([" ", "  ", "    ", ",", ", ", "\t"])
    return [space.join(column) for column in board.columns]


def bare_columns(board, chance):
    return labels(board) + [""] * chance.randrange(2) + columns(board, chance)


def columns_above_labels(board, chance):
    return columns(board, chance) + labels(board)


def marked_columns(board, chance):
    mark = chance.choice([":", "cascade:", "Stack:"])
    return labels(board) + [f"{mark} {column}" for column in columns(board, chance)]


def labelled_in_any_order(board, chance):
    name, first = chance.choice([("Column ", 1), ("", 1), ("stack ", 0)])
    lines = [f"{name}{at}: {column}" for at, column in enumerate(columns(board, chance), first)]
    lines += [f"Cell {at}: {card or ''}" for at, card in zip("abcd", board.cells, strict=True)]
    return chance.sample([*lines, labels(board)[0]], 13)


def rows_under_labels(board, chance):
    indent = " " * chance.choice([0, 0, 1, 3, 4])
    return labels(board) + [indent + row for row in rows(board, grid(chance))]


def rows_with_placeholders(board, chance):
    return labels(board) + rows(board, grid(chance, gap=chance.choice(["-", ".."])))


def numbered_rows(board, chance):
    write = grid(chance)
    return [*labels(board), write("12345678"), *rows(board, write)]


def rows_under_a_top_row(board, chance):
    write = grid(chance)
    between = chance.choice([[], [""], [write("12345678")]])
    return [write(top_row(board)), *between, *rows(board, write)]


# Each layout, and the share of positions that it must give back, so that refusing is no way out.
LAYOUTS = {
    marked_columns: 1,
    labelled_in_any_order: 1,
    numbered_rows: 1,
    rows_with_placeholders: 0.95,
    bare_columns: 0.4,
    columns_above_labels: 0.4,
    rows_under_labels: 0.4,
    rows_under_a_top_row: 0.6,
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_position_comes_back_the_same_or_is_refused(layout):
    outcomes = Counter()
    for seed in range(250):
        chance = random.Random(seed)
        board = position(chance)
        above, below = (
            chance.choice(["", "\n", "A hard one\n\n"]),
            chance.choice(["", "\n", "\n\n"]),
        )
        text = above + "\n".join(layout(board, chance)) + below
        try:
            assert read_board(text.encode()) == board, f"seed {seed}:\n{text}"
            outcomes["read"] += 1
        except Unreadable:
            outcomes["refused"] += 1
    assert outcomes["read"] >= LAYOUTS[layout] * outcomes.total(), outcomes


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n------------------------\n"])
def test_an_unlabelled_top_row_holds_the_cells_and_then_the_foundations(between):
    board = read_board(TOP_ROW.replace("\n", between, 1).encode())
    assert (board.cells, board.foundations) == (("3D", None, None, None), (2, 0, 0, 1))
    assert board.columns == (*deal(1).columns[:5], ("7H", "QC"), *deal(1).columns[6:])


def test_a_top_row_that_does_not_line_up_is_not_taken_for_a_column():
    lines = [" ".join(row) for row in zip_longest(*deal(1).columns, fillvalue="")]
    text = "\n".join([" " * 19 + "6H", *lines]).replace("2H 6H", "2H")
    with pytest.raises(Unreadable, match="could be columns or rows"):
        read_board(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        KINGS + "   KC    KD KH KS\n",
        KINGS + "\nKC\nKD\n\nKH\n\n\nKS\n\n",
        KINGS + "\tKC\tKD\t\tKH\tKS",
    ],
)
def test_an_empty_first_column_is_not_told_from_a_margin_by_guessing(text):
    with pytest.raises(Unreadable, match=r"Line \d: .* Start each column with `:`"):
        read_board(text.encode())


def test_two_columns_with_one_number_are_refused():
    lines = [f"Column {min(at, 7)}: {' '.join(c)}" for at, c in enumerate(deal(1).columns, 1)]
    with pytest.raises(Unreadable, match="Line 8: give each pile a number of its own"):
        read_board("\n".join(lines).encode())


@pytest.mark.parametrize(
    "head",
    [
        "cell:\ncell: KC\nfoundation: QC QD\nfoundation: QH\nfoundation: QS\n",
        "Free cells: - KC   Home: QC QD QH QS\n",
        "Cell 2: KC\nHome: QC QD QH " + " ".join(name + "S" for name in RANKS[:-1]) + "\n",
    ],
)
def test_cells_and_foundations_may_share_a_line_or_have_one_each(head):
    board = read_board((head + ": KD\n: KH\n: KS\n" + ":\n" * 5).encode())
    assert board == Board.unpack("KD/KH/KS//////--KC----/cccc")
