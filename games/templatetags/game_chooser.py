"""The form fields that choose a game."""

from django import template

from games.languages import translate
from games.rules.deal_tables import graded_deals
from games.rules.registry import VARIANTS

register = template.Library()


@register.inclusion_tag("partials/game_chooser.html")
def game_chooser(chosen: str = "") -> dict[str, object]:
    """A list of the games, named `variant`, that starts at `chosen` or else at the first."""
    return {"games": listed_games(), "chosen": chosen}


@register.simple_tag
def listed_games() -> list[dict[str, object]]:
    return [
        {"name": name, "title": translate(rules.title), "graded": bool(graded_deals(name, "easy"))}
        for name, rules in VARIANTS.items()
    ]
