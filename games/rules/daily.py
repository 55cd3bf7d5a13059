"""The deal of each day. It is the same on every server and in every release: never change it."""

from datetime import date

from games.rules.registry import VARIANTS

# It shares no factor with the size of any game's pool, so no deal returns until all have come.
_STRIDE = 618_041


def daily_deal(variant: str, day: date) -> int:
    return VARIANTS[variant].fixed_deal(day.toordinal() * _STRIDE)
