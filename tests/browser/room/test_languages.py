from itertools import count

import pytest
from playwright.sync_api import expect

from games.identity.people import Person


def test_each_person_reads_their_own_language_and_can_change_it(room, server):
    tokens = (f"{number:043}" for number in count())
    owl = server.client()
    owl.token = next(token for token in tokens if Person.guest(token).name == "Clever Owl")
    host, german = room.host_page(), room.page(owl, locale="de-DE")
    german.locator("#words").fill("Hallo")
    german.locator("#words").press("Enter")
    expect(german.locator("#lines")).to_contain_text("Kluge Eule")
    expect(host.locator("#lines")).to_contain_text("Clever Owl")
    assert "lang=de" in connected_to(german)

    german.get_by_role("button", name="Menü").click()
    german.get_by_role("button", name="Einstellungen").click()
    german.get_by_role("dialog").get_by_label("Sprache").select_option("English")
    expect(german.locator("html")).to_have_attribute("lang", "en")
    expect(german.locator("#lines")).to_contain_text("Clever Owl")


def connected_to(page):
    with page.expect_websocket() as opened:
        page.reload()
    return opened.value.url


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "es-ES", "fr-FR", "zh-CN"])
def test_a_small_phone_shows_the_host_button_on_its_first_screen(new_page, locale):
    home = new_page("/", size=(320, 568), touch=True, locale=locale)
    expect(home.locator(".start > button")).to_be_in_viewport(ratio=1)


def test_the_room_is_in_its_readers_language(room):
    for locale, words in [
        ("en-GB", "Invite Back People"),
        ("de-DE", "Einladen Zurück Leute"),
    ]:
        page = room.page(locale=locale)
        parts = page.locator("#invite, #back, #people-tab")
        expect(parts).to_have_text(words.split())


def test_a_small_picture_of_a_board_is_described_in_its_readers_language(new_page):
    home = new_page("/", locale="de-DE")
    picture = home.locator("section:has(#famous) .board-thumbnail").first
    expect(picture).to_have_accessible_name("Eine Auslage: 0 von 52 im Ziel")
