"""A file as the JSON documents in it, and back."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

from games.notation.entries import split_into_entries
from games.notation.errors import Unreadable, as_clause
from games.notation.text_lines import lines_of
from games.wording import _

_JSON_START = re.compile(r'^[ \t]*+(?:\[\s*+)?\{\s*+"', re.MULTILINE)
_NOT_BLANK = re.compile(r"\S")


def write_documents(documents: Iterable[Mapping[str, object]], *, many: bool) -> Iterator[str]:
    """Yields the text of one object, or of an array with an object on each line."""
    yield "[\n" if many else ""
    for index, document in enumerate(documents):
        yield (",\n" if index else "") + json.dumps(document, separators=(",", ":"))
    yield "\n]\n" if many else "\n"


def json_in(text: str) -> list[object] | None:
    """The JSON documents in a file, which has one, an array, or several in a row. None if none.

    A title and a chat app's code fence are left out.
    """
    start = _JSON_START.search(text)
    if not start:
        return None
    _check_is_title(text[: start.start()])
    blank_lines = "\n" * text.count("\n", 0, start.start())
    text = blank_lines + text[start.start() :].rstrip().rstrip("`")
    documents, at, decoder = [], 0, json.JSONDecoder()
    try:
        while more := _NOT_BLANK.search(text, at):
            document, at = decoder.raw_decode(text, more.start())
            documents += document if isinstance(document, list) else [document]
    except json.JSONDecodeError as fault:
        cause = as_clause(fault.msg.removesuffix(" at").removesuffix(" starting"))
        raise Unreadable(
            _("Line %(lineno)s: this file is cut short or is not valid JSON (%(cause)s).")
            % {"lineno": fault.lineno, "cause": cause}
        ) from None
    except (ValueError, RecursionError):
        raise Unreadable("This JSON is nested too deeply, or has too long a number.") from None
    return documents


def _check_is_title(text: str) -> None:
    """A stray card or number may be part of a title, but a whole game would be lost."""
    for entry in split_into_entries(lines_of(text)):
        if (entry.board and not entry.lacks_cards) or (entry.header and entry.moves):
            raise Unreadable(
                _("Line %(line)s: this file has a game as text, and then JSON. Import each alone.")
                % {"line": entry.first_line}
            )
