import pytest

from games.rules import BadBoard, Board, deal
from tests.rules.boards import after


def test_a_board_survives_both_of_its_written_forms():
    position = after(deal(1), "6a 6c 6h")
    assert Board.from_data(position.to_data()) == position
    assert Board.unpack(position.pack()) == position


def test_the_stored_form_stays_as_released():
    assert after(deal(1), "6a 6c 6h").pack() == (
        "JDKD2S4C3S6D6S/2DKCKS5CTD8S9C/9H9S9DTS4S8D2H/JC5SQDQHTHQS6H/"
        "5DADJS4H8H6C/7HQCAS/7CKHAH4DJH8C/5H3H3C7S7DTC/3D--2C--/1000"
    )


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data["columns"].pop(), "8 columns; this one has 7"),
        (lambda data: data["cells"].append(None), "4 cells; this one has 5"),
        (lambda data: data["columns"][0].pop(), "Missing: 6♠"),
        (lambda data: data["columns"][0].append("TC"), "Doubled: 10♣"),
        (lambda data: data["columns"][0].append("1X"), "'1X' is not a card"),
        (lambda data: data["foundations"].update(H=1), "Doubled: A♥"),
        (lambda data: data["foundations"].update(H=-1), "0 to 13 cards"),
        (lambda data: data["foundations"].update(H=10**9), "0 to 13 cards"),
        (lambda data: data["foundations"].update(CD=0), "C, D, H and S"),
    ],
)
def test_a_custom_board_is_refused_with_its_fault(spoil, message):
    data = deal(1).to_data()
    spoil(data)
    with pytest.raises(BadBoard, match=message):
        Board.from_data(data)
