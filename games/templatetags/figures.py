"""Times, titles and boards as the pages print them."""

import json
from datetime import datetime, timedelta

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from games.models import Game
from games.plurals import counted
from games.rules.registry import DEFAULT
from games.rules.variant import AnyBoard

register = template.Library()
register.filter(counted)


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
        return "just now"
    return f"{timesince(moment, depth=1)} ago"


@register.filter
def deal_title(game: Game) -> str:
    return game.title or (f"Deal {game.deal}" if game.deal else "Custom board")


@register.filter
def variant_title(game: Game) -> str:
    """The default game goes without saying."""
    return "" if game.variant == DEFAULT.name else game.rules.title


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
