"""`{% static "images/mark.svg" %}`, `{% page_style "room" %}` and `{% page_script "room" %}`."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rules.registry import DEFAULT, VARIANTS

register = template.Library()
register.simple_tag(static)


@register.simple_tag
def page_style(page: str) -> SafeString:
    """Loads the style sheet that is built from styles/pages/PAGE.css."""
    return format_html('<link rel="stylesheet" href="{}">', static(f"dist/{page}.css"))


@register.simple_tag
def page_script(page: str, variant: str = "", *, low_priority: bool = False) -> SafeString:
    """Loads the script that is built from src/pages/PAGE, and preloads the variant's own."""
    priority = SafeString(' fetchpriority="low"' if low_priority else "")
    address = static(f"dist/{page}.js")
    script = format_html('<script type="module"{} src="{}"></script>', priority, address)
    if variant in {"", DEFAULT.name}:
        return script
    game = static(f"dist/{VARIANTS[variant].family}.js")
    return format_html('{}<link rel="modulepreload" href="{}">', script, game)
