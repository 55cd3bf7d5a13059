"""Nothing that another site asks for can replace a browser's cookie, which it is not sent."""

import pytest

from games.identity.credentials import COOKIE
from games.web.urls import urlpatterns
from tests.support.records import new_person, saved_game

pytestmark = pytest.mark.django_db

PLAIN_PATHS = [f"/{each.pattern}" for each in urlpatterns if "<" not in str(each.pattern)]
FORM = {"Origin": "http://other.test"}
LABELLED_FORM = FORM | {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}


@pytest.mark.parametrize("headers", [FORM, {"Origin": "null"}, LABELLED_FORM])
def test_another_sites_form_is_given_no_cookie(client, headers):
    # This client passes the CSRF check, so the rule is seen to hold without it.
    for path in PLAIN_PATHS:
        assert COOKIE not in client.post(path, {"language": "de"}, headers=headers).cookies, path


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("kind", ["iframe", "image", "empty"])
def test_nothing_within_another_sites_page_is_given_a_cookie(client, kind):
    game = saved_game(new_person())
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": kind}
    for path in ("/", "/games/", f"/g/{game.id}/", f"/g/{game.id}/embed/", f"/r/{game.room.code}/"):
        response = client.get(path, headers=headers)
        assert (response.status_code, COOKIE in response.cookies) == (200, False), path


def test_a_link_from_another_site_is_sent_the_cookie_and_so_may_be_given_one(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert COOKIE in client.get("/rules/", headers=headers).cookies
