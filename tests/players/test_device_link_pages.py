import pytest
from django.test import Client
from django.utils import timezone

from games.identity.credentials import COOKIE
from games.models import CarryLink, Player
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game(client):
    return saved_game(new_person("Ann", browser=client))


@pytest.fixture
def link(client, game):
    return client.post("/carry/").context["link"]


def test_a_link_survives_previews_and_then_works_once(client, game, link):
    phone, thief = Client(), Client()
    assert "Continue as <bdi>Ann" in thief.get(link).text
    assert game.id in phone.post(link, follow=True).text
    assert game.id in client.get("/games/").text
    assert (thief.get(link).status_code, thief.post(link).status_code) == (404, 404)
    assert game.id not in thief.get("/games/").text


def test_an_expired_link_says_what_to_do(link):
    CarryLink.objects.update(expires_at=timezone.now())
    assert "Make a new one" in Client().get(link).text
    assert Client().post(link).status_code == 404


@pytest.mark.parametrize(("form", "brought"), [({"bring": "yes"}, True), ({}, False)])
def test_a_devices_own_games_come_along_only_when_asked(client, link, form, brought):
    phone = Client()
    own = saved_game(new_person(browser=phone))
    assert "1 game of its own" in phone.get(link).text
    phone.post(link, form)
    assert (own.id in client.get("/games/").text) == brought


@pytest.mark.parametrize("form", [{"bring": "yes"}, {}])
def test_a_suspended_player_cannot_take_another_identity(client, link, form):
    phone = Client()
    own = saved_game(new_person(browser=phone))
    Player.objects.filter(id=own.host_id).update(suspended_at=timezone.now())
    assert phone.post(link, form).status_code == 403
    assert own.id not in client.get("/games/").text


def test_a_link_made_on_localhost_is_reachable_or_says_that_it_is_not(client, settings):
    assert "only on this computer" in client.post("/carry/", HTTP_HOST="localhost:8000").text
    settings.FREECELL_LAN_URL = "http://192.0.2.7:8000"
    offer = client.post("/carry/", HTTP_HOST="localhost:8000")
    assert offer.context["link"].startswith("http://192.0.2.7:8000/carry/")
    assert "only on this computer" not in offer.text


@pytest.mark.parametrize("form", [{"bring": "yes"}, {}])
def test_a_browser_that_lost_the_answer_to_continue_can_press_it_again(game, link, form):
    phone = Client()
    new_person(browser=phone)
    cookie = phone.cookies[COOKIE].value
    phone.post(link, form)
    phone.cookies[COOKIE] = cookie
    assert game.id in phone.post(link, form, follow=True).text
    # The answer may also have come just before the second press.
    assert game.id in phone.post(link, form, follow=True).text
    assert Client().post(link).status_code == 404


def test_the_same_link_is_shown_until_it_is_replaced_or_used(client, link):
    assert client.post("/carry/").context["link"] == client.get("/carry/").context["link"] == link
    replacement = client.post("/carry/", {"replace": "yes"}).context["link"]
    assert (Client().post(link).status_code, Client().post(replacement).status_code) == (404, 302)
    assert client.get("/carry/").url == "/games/"
    assert client.post("/carry/").context["link"] not in (link, replacement)
