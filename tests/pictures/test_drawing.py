import io

import pytest
from PIL import Image, ImageChops, ImageStat

from games.pictures import Moment, animation, draw_animation, draw_still
from games.pictures.deck import MARGIN, card_image, height_of
from games.pictures.registry import layout_for
from games.pictures.scene import Scene, in_view
from games.pictures.still import SIZE
from games.rules import DECK, Board, deal
from tests.notation.games import ENDGAME, ENDGAME_WIN, read_one, wander


def moments(log):
    return [Moment(e.arrival.node.board, e.arrival.node.depth, e.arrival.steps) for e in log.events]


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)


def card_at(picture, point, width):
    """The card whose rank and suit are most like those in the picture."""
    x, y = point
    right, down = width // 2, width // 4
    seen = picture.crop((x + 3, y + 3, x + right, y + down))
    box = (MARGIN + 3, MARGIN + 3, MARGIN + right, MARGIN + down)
    return min(DECK, key=lambda c: difference(seen, card_image(c, width, marked=False).crop(box)))


def tower(height):
    return Board((DECK[:height], *(DECK[height + at :: 7] for at in range(7))))


@pytest.mark.parametrize("board", [deal(617), wander(7, 60).board, tower(19)])
def test_every_card_in_view_can_be_read_where_it_lies(board):
    picture = Image.open(io.BytesIO(draw_still(617, Moment(board))))
    layout = layout_for(SIZE, [board])
    points = dict(in_view(layout.cards(board)))

    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    assert len(points) == 52 - sum(max(0, top - 1) for top in board.foundations)
    assert [card_at(picture, point, layout.card_width) for point in points.values()] == list(points)


@pytest.mark.parametrize("size", [SIZE, animation.SIZE])
def test_a_column_of_any_length_stays_in_the_picture(size):
    for height in range(7, 53):
        layout = layout_for(size, [tower(height)])
        points = [point for _, point in layout.cards(tower(height))]
        for x, y in (*points, *(slot.point for slot in layout.slots())):
            assert 0 <= x <= size[0] - layout.card_width
            assert 0 <= y <= size[1] - height_of(layout.card_width)


def last_frame_is_right(gif, shown):
    layout = layout_for(animation.SIZE, [moment.board for moment in shown])
    wanted = Scene(layout, None, lit=False).draw(shown[-1])
    gif.seek(gif.n_frames - 1)
    faults = ImageChops.difference(gif.convert("RGB"), wanted)
    return max(high for _, high in faults.getextrema()) < 64


@pytest.mark.parametrize("log", [read_one(ENDGAME + ENDGAME_WIN).log, wander(3, 25)])
def test_cards_glide_in_a_looping_animation_that_ends_on_the_last_position(log):
    gif = Image.open(io.BytesIO(draw_animation(None, moments(log))))
    assert gif.info["loop"] == 0
    assert gif.n_frames > 2 * len(log.events)
    assert last_frame_is_right(gif, moments(log))


def test_an_animation_that_would_be_too_large_leaves_out_positions(monkeypatch):
    monkeypatch.setattr(animation, "MOST_BYTES", 700_000)
    shown = [Moment(deal(number)) for number in range(1, 41)]
    data = draw_animation(None, shown)
    gif = Image.open(io.BytesIO(data))

    assert len(data) <= 700_000
    assert 2 < gif.n_frames < len(shown)
    assert last_frame_is_right(gif, shown)


def test_a_won_game_is_not_shown_as_an_empty_table():
    won = moments(read_one(ENDGAME + ENDGAME_WIN).log)[-1]
    middle = Image.open(io.BytesIO(draw_still(None, won))).crop((450, 300, 750, 450))
    assert min(ImageStat.Stat(middle).mean) > 128
