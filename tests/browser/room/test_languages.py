from itertools import count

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
