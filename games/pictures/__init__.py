"""Positions as PNG and replays as GIF, with the cards and colours of the table."""

from games.pictures.animation import MOST_MOMENTS, draw_animation
from games.pictures.scene import Moment
from games.pictures.still import draw_still

__all__ = ["MOST_MOMENTS", "Moment", "draw_animation", "draw_still"]
