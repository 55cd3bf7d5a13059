"""What people type: names, titles, notes and chat. It is stored as typed, and escaped on show."""

import re

from games.limits.definitions import limits
from games.protocol.refusals import Refusal
from games.wording import _

# Line breaks could forge a line in a log or a file, PostgreSQL cannot store a NUL, and half a
# surrogate pair cannot be encoded at all.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


def clean_name(text: str) -> str:
    too_long = _("A name has at most %(limit)s characters; this one has %(length)s.")
    return _filled(_clean(text, too_long, limits().name_characters), _("A name cannot be empty."))


def clean_title(text: str) -> str:
    too_long = _("A title has at most %(limit)s characters; this one has %(length)s.")
    return _clean(text, too_long, limits().title_characters)


def clean_challenge_title(text: str) -> str:
    return _filled(clean_title(text), _("A challenge needs a title."))


def clean_note(text: str) -> str:
    """A note keeps its line breaks."""
    too_long = _("A note has at most %(limit)s characters; this one has %(length)s.")
    lines = (_UNWRITABLE.sub(" ", line).strip() for line in text.splitlines())
    return _bounded("\n".join(lines).strip(), too_long, limits().note_characters)


def clean_chat(text: str) -> str:
    too_long = _("A chat line has at most %(limit)s characters; this one has %(length)s.")
    text = _clean(text, too_long, limits().chat_characters)
    return _filled(text, _("A chat line cannot be empty."))


def _clean(text: str, too_long: str, limit: int) -> str:
    return _bounded(_UNWRITABLE.sub(" ", text).strip(), too_long, limit)


def _bounded(text: str, too_long: str, limit: int) -> str:
    if len(text) > limit:
        raise Refusal("limit_reached", too_long % {"limit": limit, "length": len(text)})
    return text


def _filled(text: str, if_empty: str) -> str:
    if not text:
        raise Refusal("bad_message", if_empty)
    return text
