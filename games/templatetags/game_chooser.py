"""The form fields that choose a game."""

from django import template

from games.rules.deal_tables import graded_deals
from games.rules.registry import VARIANTS

register = template.Library()


@register.inclusion_tag("partials/game_chooser.html")
def game_chooser(chosen: str = "") -> dict[str, object]:
    """A list of the games, named `variant`, that starts at `chosen` or else at the first."""
    graded = [name for name in VARIANTS if graded_deals(name, "easy")]
    return {"variants": VARIANTS.values(), "chosen": chosen, "graded": graded}
