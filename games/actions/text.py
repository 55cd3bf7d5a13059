"""What people type: names, titles and chat. It is stored as typed, and escaped where shown."""

import re

from games.limits.definitions import limits
from games.protocol.refusals import Refusal

# Line breaks could forge a line in a log or a file, PostgreSQL cannot store a NUL, and half a
# surrogate pair cannot be encoded at all.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


def clean_name(text: str) -> str:
    return _filled(_clean(text, "A name", limits().name_characters), "A name")


def clean_title(text: str) -> str:
    return _clean(text, "A title", limits().title_characters)


def clean_chat(text: str) -> str:
    return _filled(_clean(text, "A chat line", limits().chat_characters), "A chat line")


def _clean(text: str, what: str, limit: int) -> str:
    text = _UNWRITABLE.sub(" ", text).strip()
    if len(text) > limit:
        raise Refusal(
            "limit_reached", f"{what} has at most {limit} characters; this one has {len(text)}."
        )
    return text


def _filled(text: str, what: str) -> str:
    if not text:
        raise Refusal("bad_message", f"{what} cannot be empty.")
    return text
