"""Times, titles and boards as the pages print them."""

import json
from datetime import datetime, timedelta
from typing import Any

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import npgettext_lazy

from games.languages import translate
from games.models import Game
from games.rules.registry import DEFAULT
from games.rules.variant import AnyBoard

register = template.Library()

# Django's own are in the wrong grammatical case for "ago" in German.
_SPANS: dict[str, Any] = {
    "year": npgettext_lazy("before “ago”", "%(num)d year", "%(num)d years", "num"),
    "month": npgettext_lazy("before “ago”", "%(num)d month", "%(num)d months", "num"),
    "week": npgettext_lazy("before “ago”", "%(num)d week", "%(num)d weeks", "num"),
    "day": npgettext_lazy("before “ago”", "%(num)d day", "%(num)d days", "num"),
    "hour": npgettext_lazy("before “ago”", "%(num)d hour", "%(num)d hours", "num"),
    "minute": npgettext_lazy("before “ago”", "%(num)d minute", "%(num)d minutes", "num"),
}


@register.filter
def clock(milliseconds: int) -> str:
    """4:07, or 1:04:07."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def duration(span: timedelta) -> str:
    return clock(max(0, span // timedelta(milliseconds=1)))


@register.filter
def ago(moment: datetime) -> str:
    """A distance in time reads the same in every time zone."""
    if timezone.now() - moment < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1, time_strings=_SPANS)}


@register.filter
def deal_title(game: Game) -> str:
    return game.title or (
        _("Deal %(number)s") % {"number": game.deal} if game.deal else _("Position")
    )


@register.filter
def variant_title(game: Game) -> str:
    """The default game goes without saying."""
    return "" if game.variant == DEFAULT.name else translate(game.rules.title)


@register.filter
def game_title(game: Game) -> str:
    """Gives "Deal 617", or "Klondike · Deal 617"."""
    return " · ".join(filter(None, [variant_title(game), deal_title(game)]))


@register.simple_tag
def deal_url(number: int, variant: str, route: str = "deal") -> str:
    return reverse(route, args=[number]) + (
        "" if variant == DEFAULT.name else f"?variant={variant}"
    )


@register.filter
def board_json(board: AnyBoard) -> str:
    return json.dumps(board.to_data(), separators=(",", ":"))
