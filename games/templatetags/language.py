"""The reader's language in templates. Every template has these without loading them."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import get_language, to_locale

from games import languages
from games.identity.people import Person
from games.models import Player
from games.protocol.races import Racer

register = template.Library()
register.filter("translated", languages.translate)
register.filter("number", languages.format_number)


@register.filter
def display_name(someone: Player | Person | Racer | None) -> str:
    """The name of a player, a guest or a racer."""
    if not someone:
        return ""
    person = someone.person if isinstance(someone, Racer) else someone.id
    return languages.display_name(person, someone.name)


@register.simple_tag
def language_tag() -> str:
    return to_locale(get_language()).replace("_", "-")


@register.simple_tag
def catalog_script() -> str:
    """Deferred scripts and modules run in the order of their tags, so this one goes first."""
    if get_language() == settings.LANGUAGE_CODE:
        return ""
    return format_html('<script defer src="{}"></script>', static(f"locale/{get_language()}.js"))


@register.inclusion_tag("partials/language_choice.html")
def language_choice() -> dict[str, object]:
    return {"languages": settings.LANGUAGES, "chosen": get_language()}
