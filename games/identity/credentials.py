"""Where a request or a socket carries its token, and when a cookie may be believed."""

import logging
from functools import lru_cache

from django.conf import settings

logger = logging.getLogger(__name__)

COOKIE = "freecell_player"


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_same_origin(origin: str | None, host: str, *, secure: bool) -> bool:
    """Whether a socket was opened by one of our own pages, or by no page at all.

    Browsers send cookies with a socket whatever page opens it, and always name that page's
    origin. Another port on the same machine is another origin.
    """
    if origin is None:
        return True
    if origin.lower() == settings.FREECELL_PUBLIC_URL.lower():
        return bool(origin)
    # A page on plain HTTP could have been written by anyone on the way.
    schemes = ("https",) if secure else ("http", "https")
    return origin.lower() in (f"{scheme}://{host.lower()}" for scheme in schemes)


def report_wrong_origin(origin: str, addressed: str) -> str:
    """Logs that a page's origin is not the address that its request named, and returns the words.

    Either another site made the request or, more often, a proxy changed `Host`, its port or the
    scheme. Only the operator can tell which.
    """
    public = settings.FREECELL_PUBLIC_URL
    return log_once(
        f"The page is at {origin[:100]}, but its request reached the server as {addressed[:100]}, "
        f"and FREECELL_PUBLIC_URL is {public or 'not set'}. If you run this site and the page is "
        "yours, set FREECELL_PUBLIC_URL to the page's address, or have your proxy pass on the "
        "Host header with its port."
    )


@lru_cache(maxsize=100)
def log_once(message: str) -> str:
    """A wrong address is wrong for every visitor, and one line in the log is enough."""
    logger.warning("%s", message)
    return message
