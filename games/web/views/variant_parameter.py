"""The `variant` of a page's address or form."""

from django.utils.translation import gettext as _

from games.protocol.refusals import ErrorCode, Refusal
from games.rules.registry import DEFAULT, VARIANTS


def variant_named(name: str | None, code: ErrorCode = "bad_message") -> str:
    """The default variant when there is no name. A name that no game has is refused with `code`."""
    if name and name not in VARIANTS:
        message = _("There is no such game. The games are %(names)s.")
        raise Refusal(code, message % {"names": ", ".join(VARIANTS)})
    return name or DEFAULT.name
