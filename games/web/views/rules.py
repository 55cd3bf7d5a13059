"""The pages that explain each game's rules."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.languages import translate
from games.rules.registry import DEFAULT, VARIANTS
from games.wording import marked

# A title names the game, and after a comma the way of playing it.
_GAMES = {each.family: marked(each.title.partition(",")[0]) for each in VARIANTS.values()}


@require_safe
def rules_page(request: HttpRequest, name: str = DEFAULT.name) -> HttpResponse:
    """`name` is a game's, or that of any of its variants."""
    family = VARIANTS[name].family if name in VARIANTS else name
    if family not in _GAMES:
        raise Http404
    context = {
        "game": translate(_GAMES[family]),
        "games": [
            (reverse("game-rules", args=[each]), translate(title)) for each, title in _GAMES.items()
        ],
        "variants": [variant for variant in VARIANTS.values() if variant.family == family],
    }
    return render(request, f"rules/{family}.html", context)
