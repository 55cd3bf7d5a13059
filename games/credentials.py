"""Where a request or a socket carries its token, and when a cookie may be believed."""

from urllib.parse import urlsplit

from django.conf import settings

COOKIE = "freecell_player"


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_same_origin(origin: str | None, host: str) -> bool:
    """Whether a socket was opened by one of our own pages, or by no page at all.

    Browsers send cookies with a socket whatever page opens it, and always name that page's
    origin. Another port on the same machine is another origin.
    """
    if origin is None:
        return True
    if origin.lower() == settings.FREECELL_PUBLIC_URL.lower():
        return bool(origin)
    try:
        page = urlsplit(origin.lower())
        public = urlsplit(settings.FREECELL_PUBLIC_URL)
    except ValueError:
        return False
    # Under the public name only the public URL counts: the same name on plain HTTP does not.
    if public.hostname and page.hostname == public.hostname:
        return False
    return page.scheme in ("http", "https") and page.netloc == host.lower()
