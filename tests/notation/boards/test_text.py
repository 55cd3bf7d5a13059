import codecs
import re
from itertools import zip_longest

import pytest

from games.notation import Unreadable, read_board, write_board
from games.rules import Board, Move, deal, play
from tests.notation.games import COLUMNS_OF_DEAL_1, MIDGAME, read_all, read_one


def rows(board, width=3):
    return "".join(
        "".join(card.ljust(width) for card in row).rstrip() + "\n"
        for row in zip_longest(*board.columns, fillvalue="")
    )


def labels(board):
    return "".join(write_board(board).splitlines(keepends=True)[:2])


def glyphs(text, signs):
    return re.sub(r"(?<=[2-9TJQKA])[CDHS]\b", lambda s: signs["CDHS".index(s[0])], text)


def tens(text):
    return re.sub(r"T(?=[CDHS]\b)", "10", text)


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read_board(text.encode())
    return str(caught.value)


FORMS = {
    "fresh columns": (deal(1), COLUMNS_OF_DEAL_1),
    "fresh rows": (deal(1), rows(deal(1))),
    "columns with colons": (MIDGAME, write_board(MIDGAME)),
    "columns with a blank line": (MIDGAME, re.sub("(?m)^: ?", "", write_board(MIDGAME))),
    "rows with gaps": (MIDGAME, labels(MIDGAME) + rows(MIDGAME)),
    "wide rows": (MIDGAME, labels(MIDGAME) + rows(MIDGAME, 5)),
}
HABITS = {
    "clean": str.encode,
    "lower case": lambda text: text.lower().encode(),
    "10": lambda text: tens(text).encode(),
    "1 for the ace": lambda text: re.sub(r"A(?=[CDHS]\b)", "1", text).encode(),
    "glyphs": lambda text: glyphs(text, "♣♦♥♠").encode(),
    "outlined glyphs": lambda text: glyphs(text, "♧♢♡♤").encode(),
    "emoji": lambda text: glyphs(tens(text), [s + "\ufe0f" for s in "♣♦♥♠"]).encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "commas": lambda text: text.replace(" ", ",").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "full-width letters": lambda text: text.replace("K", "Ｋ").replace(" ", "\u3000").encode(),
    "Windows code page": lambda text: ("Café\n" + text.replace(" ", "\xa0")).encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16, no mark": lambda text: text.encode("utf-16-le"),
    "title": lambda text: ("As dealt on 3 May: a hard one\n\n" + text).encode(),
    "comment": lambda text: ("# 2 tries so far\n" + text).encode(),
    "code fence": lambda text: f"```\n{text}```\n".encode(),
    "terminal colours": lambda text: text.replace("KH", "\x1b[31mKH\x1b[0m").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n \n".encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "quoted in an email": lambda text: re.sub("(?m)^(?=.|\n)", "> ", text).encode(),
    "indented": lambda text: re.sub("(?m)^", "    ", text).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_board_reads_the_same_however_it_was_saved(form):
    board, text = FORMS[form]
    for habit, save in HABITS.items():
        assert read_board(save(text)) == board, habit
        assert read_one(save(text)).log.start == board, habit


@pytest.mark.parametrize("template", ["{ruler}{rows}", "{rows}{ruler}", "{ruler}\n{rows}"])
def test_column_numbers_may_stand_above_or_below_rows(template):
    text = template.format(ruler=" 1  2  3  4  5  6  7  8\n", rows=rows(MIDGAME))
    assert read_board((labels(MIDGAME) + text).encode()) == MIDGAME


def test_a_dash_from_windows_is_an_empty_cell():
    text = write_board(MIDGAME).replace("-", "\N{EN DASH}")
    assert read_board(text.encode("cp1252")) == MIDGAME


def test_rows_from_a_spreadsheet_have_an_empty_field_for_a_gap():
    fields = zip_longest(*MIDGAME.columns, fillvalue="")
    text = "".join(",".join(f'"{tens(card)}"' for card in row) + "\n" for row in fields)
    head = "Founds:,C-4,D-6,H-8,S-9\nFC:,,7D,,9H\n"
    assert read_board((head + text).encode()) == MIDGAME


@pytest.mark.parametrize("align", [str.ljust, str.rjust])
def test_rows_may_make_room_for_a_ten(align):
    grid = zip_longest(*MIDGAME.columns, fillvalue="")
    text = "".join("".join(align(tens(card), 4) for card in row) + "\n" for row in grid)
    assert read_board((labels(MIDGAME) + text).encode()) == MIDGAME


@pytest.mark.parametrize("form", ["rows", "columns"])
def test_the_last_column_may_be_the_empty_one(form):
    columns = [column for column in MIDGAME.columns if column]
    columns.append(())
    board = Board(tuple(columns), MIDGAME.cells, MIDGAME.foundations)
    text = rows(board) if form == "rows" else "".join(" ".join(c) + "\n" for c in columns)
    assert read_board((labels(board) + text).encode()) == board


def test_numbered_and_double_spaced_columns_are_read():
    lines = COLUMNS_OF_DEAL_1.splitlines()
    text = "".join(f"{number}: {line}\n\n" for number, line in enumerate(lines, 1))
    assert read_board(text.encode()) == deal(1)


def test_columns_indented_under_their_labels_are_not_rows_with_an_empty_column():
    text = labels(deal(1)) + re.sub("(?m)^(?=.)", "   ", COLUMNS_OF_DEAL_1)
    assert read_board(text.encode()) == deal(1)


def test_fc_solve_pads_an_empty_cell_with_four_spaces():
    text = write_board(MIDGAME).replace("Freecells: - 7D - 9H", "Freecells:      7D      9H")
    assert read_board(text.encode()).cells == (None, "7D", None, "9H")


def test_rows_without_gaps_are_known_by_what_play_can_make():
    board = play(deal(1), Move("6H", "a")).board
    assert read_board((labels(board) + rows(board)).encode()) == board


def test_lines_that_could_be_columns_or_rows_are_not_guessed_at():
    cards = iter(deal(1).cards())
    text = "".join(" ".join(next(cards) for _ in range(n)) + "\n" for n in (8, 8, 8, 8, 8, 6, 4, 2))
    assert "could be columns or rows" in refusal(text)
    assert read_board(re.sub("(?m)^(?=.)", ": ", text).encode()).columns[7] == ("7D", "TC")


def test_doubled_and_missing_cards_are_named_with_their_lines():
    assert refusal("Tuesday\n" + COLUMNS_OF_DEAL_1.replace("TC", "JD")) == (
        "Lines 2 to 9: a board holds each of the 52 cards once. "
        "Doubled: J♦ (lines 2 and 9). Missing: 10♣."
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("9C 8D", "9C 8D x", "Line 6: `x` is not a card."),
        (": 7C", "7X", "Line 8: `7X` is not a card."),
        ("H-8", "8-H", "Line 1: `8-H` is not a foundation."),
        ("H-8", "H-8 H-2", "Line 1: `H-2` gives a suit's foundation a second time."),
        ("- 7D - 9H", "- - 7D - 9H", "Line 2: a board has 4 cells; this one has 5."),
        (":\n", "", "Lines 3 to 9: a board has 8 columns; this one has 7."),
        (":\n", ":\n:\n", "Lines 3 to 11: a board has 8 columns; this one has 9."),
        (":\n", "\n\n", "too many blank lines to tell which columns are empty"),
    ],
)
def test_a_wrong_board_is_refused_with_the_line_and_the_cause(old, new, message):
    assert message in refusal(write_board(MIDGAME).replace(old, new))


def test_blank_lines_after_seven_full_columns_do_not_make_an_eighth():
    cards = deal(1).cards()
    text = "".join(" ".join(cards[column::7]) + "\n" for column in range(7))
    assert "this one has 7" in refusal(text + "\n\n")


def test_a_blank_line_under_the_labels_is_no_column_if_eight_lines_follow():
    columns = "".join(" ".join(column) + "\n" for column in MIDGAME.columns)
    assert read_board(f"{labels(MIDGAME)}\n{columns}".encode()) == MIDGAME


def test_columns_with_the_empty_ones_left_out_are_not_taken_for_rows():
    home = "Foundations: H-T C-T D-T S-T\n"
    columns = "KC QD JS\nKD QC JH\nKH QS JD\nKS QH JC\n"
    assert "this one has 4. Write `:` for an empty column" in refusal(home + columns)
    as_rows = "KC KD KH KS\nQD QC QS QH\nJS JH JD JC\n"
    assert "If the lines are rows, put the numbers 1 to 8" in refusal(home + as_rows)
    numbered = home + "1  2  3  4  5  6  7  8\n" + as_rows
    assert read_board(numbered.encode()).columns[0] == ("KC", "QD", "JS")


@pytest.mark.parametrize(
    ("columns", "packed"),
    [
        ("cascade: KH QS\ncascade: KC\ncascade: KS", "KHQS/KC/KS/////"),
        (": KH QS\n: KC\n: KS", "KHQS/KC/KS/////"),
        ("Column 5: KC\nColumn 2: KH QS\n6: KS", "/KHQS///KC/KS//"),
    ],
)
def test_an_endgame_may_label_only_the_columns_with_cards(columns, packed):
    text = f"Home: QC QD QH JS\n{columns}\nCells: KD"
    assert read_board(text.encode()) == Board.unpack(packed + "/KD------/cccb")


def test_unlabelled_lines_are_freecell_only_if_play_could_reach_them():
    lines = COLUMNS_OF_DEAL_1.splitlines()[::-1]
    assert "no game of FreeCell can reach this position" in refusal("\n".join(lines))
    marked = "".join(f": {line}\n" for line in lines)
    assert read_board(marked.encode()).columns == deal(1).columns[::-1]


def test_a_title_names_the_deal_only_if_it_deals_that_board():
    assert read_one("Game #1\n" + COLUMNS_OF_DEAL_1).log.deal == 1
    assert read_one("#2\n" + COLUMNS_OF_DEAL_1).log.deal is None


def test_a_comment_with_a_number_may_stand_inside_a_board():
    assert read_board(COLUMNS_OF_DEAL_1.replace("\n", "\n# 2 tries\n", 1).encode()) == deal(1)


def test_a_label_starts_the_next_board_without_a_blank_line():
    games = read_all(("Foundations:\n" + COLUMNS_OF_DEAL_1) * 2)
    assert [game.log.start for game in games] == [deal(1)] * 2


def test_a_bad_board_does_not_take_the_next_with_it():
    bad, good = read_all(COLUMNS_OF_DEAL_1.replace(" 6S", "") + "\n" + rows(deal(2)))
    assert "Missing: 6♠" in bad.message
    assert good.log.start == deal(2)


@pytest.mark.parametrize("more", ["6a 6b\n", "\n" + COLUMNS_OF_DEAL_1])
def test_one_board_is_not_picked_silently_out_of_a_longer_file(more):
    assert "more in this file than one board" in refusal(COLUMNS_OF_DEAL_1 + more)
