"""What the service worker fetches."""

import pytest
from django.test import Client

from freecell_site import static_files
from games.rules.deal_tables import winnable_deals
from games.rules.registry import VARIANTS

pytestmark = pytest.mark.django_db(transaction=True)


def test_only_its_host_is_given_a_room_to_keep(client):
    path = client.post("/host/").url + "offline/"
    assert client.get(path).context["opening"]["kept"] is True
    assert Client().get(path).status_code == 403


def test_the_worker_changes_with_the_version_and_is_never_taken_from_a_cache(client):
    response = client.get("/service-worker.js")
    assert static_files.version() in response.text
    assert response["Cache-Control"] == "no-cache"


def test_the_offline_page_is_the_same_for_every_player(client):
    client.post("/host/")
    assert client.get("/offline/").text == Client().get("/offline/").text


def test_deals_chosen_in_advance_can_be_won(client):
    deals = client.get("/api/deals/random").json()["deals"]
    assert list(deals) == list(VARIANTS)
    assert len(deals.pop("freecell")) > 25
    for variant, numbers in deals.items():
        assert len(numbers) > 25
        assert set(numbers) <= set(winnable_deals(variant))
