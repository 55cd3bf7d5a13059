"""A replay as an animated GIF of bounded size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from PIL import Image

from games.pictures.deck import card_image, height_of
from games.pictures.gif import Gif
from games.pictures.layout import Point
from games.pictures.registry import layout_for
from games.pictures.scene import GREEN, Moment, Scene
from games.rules import SUITS
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard

SIZE = (720, 560)
MOST_MOMENTS = 300
MOST_BYTES = 4_000_000
_MOST_GLIDES = 240
_BYTES_FOR_THE_END = 300_000

# Milliseconds.
_OPENING, _REST, _HURRIED_REST, _IN_THE_AIR, _CLOSING = 1200, 380, 200, 40, 3000
_BY_HAND, _BY_ITSELF = (0.3, 0.65, 0.9), (0.6,)


def draw_animation(deal: int | None, moments: Sequence[Moment]) -> bytes:
    """Cards glide in a game of ordinary length. `moments` may skip events in a longer one."""
    scene = Scene(layout_for(SIZE, [moment.board for moment in moments]), deal, lit=False)
    glides = 0 < sum(len(moment.steps) for moment in moments) <= _MOST_GLIDES
    gif, shown = Gif(_colours(scene, variant_of(moments[0].board).deal(1))), moments[0]
    gif.add(scene.draw(shown), _OPENING)
    for index, moment in enumerate(moments[1:], 2):
        last = index == len(moments)
        if (
            gif.size > (MOST_BYTES - _BYTES_FOR_THE_END) * max(0.1, index / len(moments))
            and not last
        ):
            continue
        if glides and shown is moments[index - 2]:
            for image in _glide(scene, shown.board, moment):
                if gif.size < MOST_BYTES - _BYTES_FOR_THE_END:
                    gif.add(image, _IN_THE_AIR)
        gif.add(scene.draw(moment), _CLOSING if last else _REST if glides else _HURRIED_REST)
        shown = moment
    return gif.finish()


def _glide(scene: Scene, board: AnyBoard, moment: Moment) -> Iterator[Image.Image]:
    for index, step in enumerate(moment.steps):
        before, board = board, scene.layout.after(board, step)
        sources, targets = dict(scene.layout.cards(before)), dict(scene.layout.cards(board))
        if step.source == step.to:
            continue
        for share in _BY_ITSELF if index else _BY_HAND:
            carried = {card: _between(sources[card], targets[card], share) for card in step.cards}
            yield scene.draw(replace(moment, board=board), carried)


def _between(source: Point, target: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share) for a, b in zip(source, target, strict=True))
    return x, y


def _colours(scene: Scene, board: AnyBoard) -> Image.Image:
    """A deal on the table, and under it every court card's face, plain and marked."""
    sample = Image.new("RGB", (SIZE[0], 2 * SIZE[1]), GREEN)
    sample.paste(scene.draw(Moment(board, 1)))
    width = scene.layout.card_width
    for at, (marked, rank, suit) in enumerate(product((False, True), "JQKA", SUITS)):
        card = card_image(rank + suit, width, marked=marked)
        sample.paste(card, (at % 8 * width, SIZE[1] + at // 8 * height_of(width)), card)
    return sample
