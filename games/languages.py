"""Words things in the active language: marked messages, numbers and friendly names."""

from django.utils import formats, translation

from games.identity.people import ERASED_NAME, friendly_name
from games.wording import Amount, Message

ADJECTIVE, ANIMAL = "friendly name: adjective", "friendly name: animal"


def translate(text: str) -> str:
    """Text that `games.wording` has not marked, such as a user's own, stays as it is."""
    if not isinstance(text, Message) or translation.get_language() == "en":
        return text
    template = translation.gettext(text.template)
    values = {name: _word(value) for name, value in text.values.items()}
    return template % values if values else template


def translate_into(language: str, text: str) -> str:
    with translation.override(language):
        return translate(text)


def _word(value: object) -> object:
    if isinstance(value, Amount):
        return format_number(value)
    return translate(value) if isinstance(value, str) else value


def format_number(number: int) -> str:
    return formats.number_format(int(number), force_grouping=True)


def supported(language: str) -> str:
    """The nearest language that has a catalog, or else English."""
    try:
        return translation.get_supported_language_variant(language)
    except LookupError:
        return "en"


def display_name(person: str, name: str) -> str:
    """Translates a name that the server gave. An animal picks the adjective's form: `{2} Eule`."""
    if name == ERASED_NAME:
        return translation.gettext("Anonymous")
    if name != friendly_name(person):
        return name
    adjective, animal = name.split()
    pattern = translation.pgettext(ANIMAL, animal)
    if pattern == animal:
        return name
    return pattern.format("", *translation.pgettext(ADJECTIVE, adjective).split("|") * 3)
