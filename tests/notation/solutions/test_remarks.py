import pytest

from tests.notation.games import ENDGAME, ENDGAME_WIN, read_all, read_one

REMARKS = [
    "The hard part is over.",
    "Now 3 cells are free",
    "The same trick wins game #617.",
    "Game 2 was easier",
    "#1 priority is the ace",
    "#2 Done!",
    "FreeCell 617 next\n#1 priority is the ace",
    "Freecell 2 is full",
    "Cells: all full here",
    "Cells: KD 7S",
    "Home: AS 2S",
    "Column 3: now empty",
    "Talon: none",
    "KH QS buried",
    "5H 6H are buried",
    "As I go",
    "KH",
]


@pytest.mark.parametrize("space", ["\n", "\n\n"])
@pytest.mark.parametrize("remark", REMARKS)
def test_a_game_goes_on_after_a_remark(remark, space):
    game = read_one(ENDGAME + space.join(["15v3", remark, "26v3"]))
    assert (game.log.status, len(game.log.events), game.note) == ("won", 3, "")


def test_an_unfinished_game_says_which_line_was_passed_over():
    game = read_one("#1\n1a\n\nand then\n\n2b")
    assert game.log.board.cells == ("6S", "9C", None, None)
    assert game.note.endswith("Line 4 was not read as moves.")


@pytest.mark.parametrize("line", ["Partie Nr. 5", "then 3-c and so on"])
def test_without_a_win_a_line_that_may_be_a_title_or_moves_is_refused(line):
    assert read_one(f"#1\n1a\n\n{line}\n2b").message.startswith(f"Line 4: `{line}` is not a line")


def test_each_sentence_that_names_a_deal_starts_a_game():
    games = read_all("Here is game 1:\n1a\nHm.\n2b\n\nAnd my try at deal #2.\nNot good.\n3c\n")
    assert [(game.log.deal, len(game.log.events)) for game in games] == [(1, 3), (2, 2)]


def test_numbered_headers_with_remarks_still_start_games():
    games = read_all("#1 hard\n#2 easy\n1a\n#3 by Ann\n2b 3c\n#4 next")
    found = [(game.log.deal, len(game.log.events)) for game in games]
    assert found == [(1, 1), (2, 2), (3, 3), (4, 1)]


def test_a_deal_named_in_passing_gives_way_to_a_header_and_to_the_field():
    assert read_one("#1\nHarder than game 617\n1a").log.deal == 1
    assert read_one("Harder than game 617\n1a", deal=1).log.deal == 1


@pytest.mark.parametrize("title", ["Unlike game 2, game 1 is easy", "Game 2\nOr is it game 1?"])
def test_of_two_deals_named_the_moves_must_fit_only_one(title):
    assert read_one(title + "\n6a 6b 6h").log.deal == 1
    assert "may be deal 2 or deal 1" in read_one(title + "\n6a").message


@pytest.mark.parametrize("remark", ["Home: AS 2S", "Cells:", "KH", "100", "Deal 5 cards first"])
def test_a_remark_may_stand_between_a_board_and_its_moves(remark):
    assert read_one(f"{ENDGAME}\n{remark}\n\n{ENDGAME_WIN}").log.status == "won"


@pytest.mark.parametrize("above", ["#1\n", "#1\n6a\n"])
@pytest.mark.parametrize("remark", ["Cells: KD", "Game 2 was easier", "100", "#2 is next"])
def test_an_unfinished_game_is_refused_whole_rather_than_cut_at_a_remark(above, remark):
    rest = "6b 6h 6h" if "6a" in above else "6a 6b 6h 6h"
    assert f"`{remark}` is not a line of moves" in read_one(f"{above}\n{remark}\n{rest}").message


def test_a_mistake_below_a_remark_that_names_a_deal_refuses_the_whole_game():
    assert "6x" in read_one("#1\n6a\nGame 2 was easier\n6b 6h 6h\n6x 1c").message


def test_moves_that_fit_both_of_two_headers_are_refused():
    assert read_one("#1\nFreeCell 3\n7a").message.startswith("Line 2: `FreeCell 3` is not a line")


def test_a_game_is_not_cut_at_so_many_remarks_that_they_pass_for_a_board():
    first, _ = read_all("#1\n6a\nKH\nQS\nJD\n6b")
    assert first.message.startswith("Line 3: `KH` is not a line of moves")


@pytest.mark.parametrize("between", ["\n\n", "\nShorter:\n"])
def test_a_second_win_from_the_same_start_is_a_game_of_its_own(between):
    games = read_all(ENDGAME + "15v3 36 63 26v3" + between + ENDGAME_WIN)
    assert [(game.log.status, len(game.log.events)) for game in games] == [("won", 5), ("won", 3)]


def test_other_moves_after_a_win_and_a_blank_line_are_refused():
    won, refused = read_all(ENDGAME + ENDGAME_WIN + "\n\n1a 2b")
    assert won.log.status == "won"
    assert refused.message.startswith("Line 13: these moves name no deal")


def test_the_moves_that_a_game_makes_by_itself_may_follow_in_paragraphs():
    game = read_one(ENDGAME + "15v3\n\n26v3\n\n1h 2h\n\nThe rest is easy.\n3h 4h")
    assert (game.log.status, game.note) == ("won", "")
