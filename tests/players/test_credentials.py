import pytest

from games.identity.credentials import is_same_origin


@pytest.mark.parametrize(
    ("public_url", "origin", "addressed", "same"),
    [
        ("", "http://lan.test:8000", "http://LAN.test:8000", True),
        ("", "http://lan.test:8001", "http://lan.test:8000", False),
        ("", "http://lan.test.elsewhere.test", "http://lan.test", False),
        ("", "", "http://", False),
        ("", "null", "http://lan.test", False),
        ("", "http://[", "http://lan.test", False),
        ("", "https://cards.test", "https://cards.test", True),
        ("", "http://cards.test", "https://cards.test", False),
        ("https://cards.test", "https://cards.test", "http://127.0.0.1:8000", True),
        ("https://cards.test", "http://cards.test", "https://cards.test", False),
        ("https://cards.test", "http://localhost:8000", "http://localhost:8000", True),
        ("https://localhost:8443", "http://localhost:8000", "http://localhost:8000", True),
        ("https://cards.test", "https://www.cards.test", "https://www.cards.test", True),
        ("https://cards.test", "http://www.cards.test", "https://www.cards.test", False),
    ],
)
def test_an_origin_is_ours_only_with_our_name_and_port(
    settings, public_url, origin, addressed, same
):
    settings.FREECELL_PUBLIC_URL = public_url
    scheme, host = addressed.split("://")
    assert is_same_origin(origin, host, secure=scheme == "https") is same
