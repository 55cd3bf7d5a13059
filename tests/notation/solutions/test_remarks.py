import pytest

from tests.notation.games import ENDGAME, read_all, read_one

REMARKS = ["The hard part is over.", "Now 3 cells are free", "The same trick wins game #617."]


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


def test_a_deal_named_in_passing_gives_way_to_a_header_and_to_the_field():
    assert read_one("#1\nHarder than game 617\n1a").log.deal == 1
    assert read_one("Harder than game 617\n1a", deal=1).log.deal == 1


@pytest.mark.parametrize("title", ["Unlike game 2, game 1 is easy", "Game 2\nOr is it game 1?"])
def test_of_two_deals_named_the_moves_must_fit_only_one(title):
    assert read_one(title + "\n6a 6b 6h").log.deal == 1
    assert "may be deal 2 or deal 1" in read_one(title + "\n6a").message
