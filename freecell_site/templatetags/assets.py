"""`{% static "styles/base.css" %}` and `{% page_script "room" %}`."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from freecell_site.static import current_files

register = template.Library()
register.simple_tag(static)

# Anchored to the start of a line, which leaves out `import()` and JSDoc's `@import`.
STATIC_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[^;"'`()=]*?\bfrom\s*)["'](\.[^"']+)["']""", re.MULTILINE
)


@register.simple_tag
def page_script(page: str) -> SafeString:
    """The page's module, with a preload for all that it imports: one round trip, not a chain."""
    entry, *imported = module_graph(f"src/pages/{page}.js", current_files())
    preloads = format_html_join(
        "", '<link rel="modulepreload" href="{}">', ((static(name),) for name in imported)
    )
    return format_html('<script type="module" src="{}"></script>{}', static(entry), preloads)


def module_graph(entry: str, files: Mapping[str, bytes]) -> list[str]:
    """`entry`, then every module that loading it loads."""
    names = [entry]
    for name in names:
        if name not in files:
            raise template.TemplateSyntaxError(f"{entry} needs {name}, which does not exist.")
        names += [found for found in _imports(name, files[name]) if found not in names]
    return names


@cache
def _imports(name: str, source: bytes) -> tuple[str, ...]:
    folder = posixpath.dirname(name) or "."
    paths = STATIC_IMPORT.findall(source.decode())
    return tuple(dict.fromkeys(posixpath.normpath(f"{folder}/{path}") for path in paths))
