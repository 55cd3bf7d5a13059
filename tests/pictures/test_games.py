import io
import random

import pytest
from PIL import Image

from games.pictures import Moment, animation, draw_animation, draw_still, still
from games.pictures.deck import height_of
from games.pictures.registry import layout_for
from games.pictures.scene import in_view
from games.rules.cards import face
from games.rules.registry import VARIANTS
from games.rules.spider.board import DECKS, Board
from tests.pictures.test_drawing import card_at, last_frame_is_right

GAMES = ["klondike3", "spider4", "pyramid"]


def played(name, moves):
    variant, chance = VARIANTS[name], random.Random(1)
    shown = [Moment(variant.deal(3))]
    for count in range(1, moves + 1):
        turn = variant.play(shown[-1].board, chance.choice(variant.legal_moves(shown[-1].board)))
        shown.append(Moment(turn.board, count, turn.steps))
    return shown


@pytest.mark.parametrize("name", GAMES)
def test_every_face_up_card_in_view_can_be_read(name):
    board = played(name, 12)[-1].board
    picture = Image.open(io.BytesIO(draw_still(3, Moment(board))))
    layout = layout_for(still.SIZE, [board])
    faces = [(card, at) for card, at in in_view(layout.cards(board)) if card not in board.face_down]

    assert sorted(card for card, _ in layout.cards(board)) == sorted(VARIANTS[name].deck)
    assert [card_at(picture, at, layout.card_width) for _, at in faces] == [
        face(card) for card, _ in faces
    ]


@pytest.mark.parametrize("name", ["klondike", "spider4"])
def test_a_picture_is_the_same_whichever_cards_lie_face_down(name):
    board = VARIANTS[name].deal(3)
    data = dict(board.to_data())
    data["stock"].reverse()
    data["stock"][0], data["columns"][6][0] = data["columns"][6][0], data["stock"][0]
    other = VARIANTS[name].from_data(data)

    assert other != board
    assert draw_still(3, Moment(other)) == draw_still(3, Moment(board))


@pytest.mark.parametrize("name", GAMES)
def test_an_animation_glides_through_draws_and_undo(name):
    shown = played(name, 5)
    undo = [step.reversed() for step in reversed(shown[-1].steps)]
    shown.append(Moment(shown[-2].board, 4, undo))
    gif = Image.open(io.BytesIO(draw_animation(None, shown)))

    assert gif.n_frames > 2 * len(shown)
    assert last_frame_is_right(gif, shown)


@pytest.mark.parametrize("size", [still.SIZE, animation.SIZE])
@pytest.mark.parametrize("height", [30, 104])
def test_a_long_column_of_spider_stays_in_the_picture(size, height):
    deck = DECKS["spider1"]
    board = Board("spider1", (deck[:height], *[()] * 9), (5, *[0] * 9), deck[height:])
    layout = layout_for(size, [board])
    for _, (x, y) in layout.cards(board):
        assert 0 <= x <= size[0] - layout.card_width
        assert 0 <= y <= size[1] - height_of(layout.card_width)
