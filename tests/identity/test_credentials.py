import pytest

from games.identity.credentials import is_same_origin


@pytest.mark.parametrize(
    ("public_url", "origin", "host", "same"),
    [
        ("", "http://lan.test:8000", "LAN.test:8000", True),
        ("", "http://lan.test:8001", "lan.test:8000", False),
        ("", "http://lan.test.elsewhere.test", "lan.test", False),
        ("", "", "", False),
        ("", "null", "lan.test", False),
        ("", "http://[", "lan.test", False),
        ("https://cards.test", "https://cards.test", "127.0.0.1:8000", True),
        ("https://cards.test", "http://cards.test", "cards.test", False),
        ("https://cards.test", "http://localhost:8000", "localhost:8000", True),
        ("https://cards.test", "https://www.cards.test", "www.cards.test", True),
        ("https://cards.test", "http://www.cards.test", "www.cards.test", False),
    ],
)
def test_an_origin_is_ours_only_with_our_name_and_port(settings, public_url, origin, host, same):
    settings.FREECELL_PUBLIC_URL = public_url
    settings.FREECELL_ALLOWED_HOSTS = ("www.cards.test",)
    assert is_same_origin(origin, host) is same
