"""Each reader's language on a real server, and the check of the catalogs."""

import pytest
from babel.messages.catalog import Message

from scripts.messages.catalogs import fault_in

GERMAN = {"Accept-Language": "de-AT,en;q=0.5"}


@pytest.mark.parametrize(
    ("asked", "tag"), [("de-AT", "de"), ("zh-CN", "zh-Hans"), ("sv,fr;q=0.5", "fr"), ("sv", "en")]
)
def test_a_page_is_in_the_browsers_language_and_loads_only_its_catalog(server, asked, tag):
    page = server.client().http.get("/", headers={"Accept-Language": asked})
    assert f'<html lang="{tag}"' in page.text
    assert (
        page.text.count("/locale/") == page.text.count(f"/locale/{tag.lower()}.js") == (tag != "en")
    )
    assert {"Accept-Language", "Cookie"} <= set(page.headers["Vary"].split(", "))


def test_a_chosen_language_overrules_the_browsers_but_not_in_the_admin(server):
    browser = server.client().http
    browser.post("/language/", data={"language": "de"})
    assert "Spiel eröffnen" in browser.get("/", headers={"Accept-Language": "fr"}).text
    assert '<html lang="en"' in browser.get("/admin/login/").text


def test_each_socket_in_a_room_is_refused_in_its_own_language(server):
    code = server.player().create_room(deal=1)["code"]
    german = server.player().join(code, query="?lang=de")
    program = server.player().join(code, headers=GERMAN)
    assert german.command("undo")["message"] == "Das kann nur der Gastgeber."
    assert program.command("undo")["message"] == "Only the host can do that."


def test_an_import_is_refused_in_the_language_asked_for_and_else_in_english(server):
    def refusal(headers):
        answer = server.player().http.post("/api/games/import", content="#1\nah", headers=headers)
        return answer.text

    assert "Zug 1, `ah`: Zelle a ist leer." in refusal(GERMAN)
    assert "Move 1, `ah`: cell a is empty." in refusal({})


def test_a_number_in_a_refusal_is_written_as_its_reader_writes_it(server):
    assert "8.589.934.591" in server.client().http.get("/deals/0/", headers=GERMAN).text


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("<b>%(name)s</b> gewinnt.", None),
        ("", "is not translated"),
        ("<b>%(Name)s</b> gewinnt.", "must have the placeholders ['%(name)s']"),
        ("<b>%(name)s</b> gewinnt zu 100 %.", "must write a percent sign as %%"),
        ('<b>%(name)s</b> "gewinnt".', "must keep its tags, and use typographic quotation marks"),
    ],
)
def test_a_translation_that_would_break_a_page_is_a_fault(translation, fault):
    assert fault_in(Message("<b>%(name)s</b> wins.", translation), "django") == fault
