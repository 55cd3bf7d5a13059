import os
import stat
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured

from freecell_site import data_dir
from freecell_site.environment import NAMES, read_environment
from tests.support.processes import ROOT


def read(variables):
    with patch.dict(os.environ, variables, clear=True):
        return read_environment()


def test_the_defaults_are_safe():
    given = read({"FREECELL_PUBLIC_URL": "", "FREECELL_RATE_LIMITS": ""})
    assert (given.FREECELL_DEBUG, given.FREECELL_RATE_LIMITS) == (False, True)
    assert given.FREECELL_METRICS_TOKEN == ""


def test_a_proxy_on_this_machine_is_trusted_unless_told_otherwise():
    assert list(map(str, read({}).FREECELL_TRUSTED_PROXIES)) == ["127.0.0.1/32", "::1/128"]
    assert read({"FREECELL_TRUSTED_PROXIES": "none"}).FREECELL_TRUSTED_PROXIES == ()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("HTTPS://Cards.Test:443/", "https://cards.test"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_write_it(written, meant):
    assert meant == read({"FREECELL_PUBLIC_URL": written}).FREECELL_PUBLIC_URL


def test_a_limit_can_be_changed():
    assert read({"FREECELL_LIMIT_CHAT_CHARACTERS": "50"}).limits.chat_characters == 50


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("FREECELL_DATADIR", "/data", "Did you mean FREECELL_DATA_DIR?"),
        ("FREECELL_REDIS_URL", "redis://localhost", "Did you mean REDIS_URL?"),
        ("FREECELL_PORT", "80", "Did you mean `serve --port`?"),
        ("FREECELL_RATE_LIMITS", "of", "must be on or off, not 'of'"),
        ("FREECELL_PUBLIC_URL", "cards.test", "like https://"),
        ("FREECELL_PUBLIC_URL", "https://example.org/cards", "with no path"),
        ("FREECELL_LIMIT_IMPORT_BYTES", "1MB", "a whole number"),
        ("FREECELL_LIMIT_GAME_EVENTS", "0", "above 0"),
        ("FREECELL_TRUSTED_PROXIES", "nginx", "addresses or networks"),
        ("FREECELL_LOG_LEVEL", "loud", "one of debug, info"),
        ("DATABASE_URL", "mysql://ann:hunter2@localhost/cards", "like postgres://"),
        ("REDIS_URL", "redis://:hunter2@localhost:port", "like redis://"),
        ("REDIS_URL", "redis://:hunter2@localhost?timeout=5", "the option 'timeout'"),
        ("REDIS_URL", "redis://localhost?db=1&socket_timeout=soon", "the option 'socket_timeout'"),
        ("REDIS_URL", "redis://localhost?ssl_cert_reqs=none", "the option 'ssl_cert_reqs'"),
        ("REDIS_URL", "rediss://localhost?ssl_cert_reqs=never", "the option 'ssl_cert_reqs'"),
        ("REDIS_URL", "redis://localhost?decode_responses=1", "the option 'decode_responses'"),
        ("FREECELL_ALLOWED_HOSTS", "https://cards.test", "with no scheme or port"),
        ("FREECELL_ALLOWED_HOSTS", "cards.test:8000", "with no scheme or port"),
    ],
)
def test_a_mistake_names_the_setting_and_the_remedy(name, value, said):
    with pytest.raises(ImproperlyConfigured) as mistake:
        read({name: value})
    assert str(mistake.value).startswith(name)
    assert said in str(mistake.value)
    assert "hunter2" not in str(mistake.value)


@pytest.mark.parametrize(
    "url",
    [
        "redis://localhost/0?socket_timeout=5&health_check_interval=30&client_name=cards",
        "rediss://localhost?ssl_cert_reqs=required&ssl_ca_certs=/etc/ca.pem",
        "unix:///run/redis.sock?db=1&password=a%26b",
    ],
)
def test_the_options_that_redis_knows_are_kept(url):
    assert url == read({"REDIS_URL": url}).REDIS_URL


def test_the_variables_that_kubernetes_adds_are_no_mistake():
    added = {"FREECELL_PORT": "tcp://10.0.0.1:8000", "FREECELL_SERVICE_HOST": "10.0.0.1"}
    assert read(added) == read({})


def test_every_setting_is_documented():
    page = (ROOT / "docs" / "settings.md").read_text()
    assert [n for n in NAMES if f"`{n.removeprefix('FREECELL_LIMIT_')}`" not in page] == []


def test_processes_that_start_together_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(lambda _: data_dir.prepare(tmp_path / "new", ""), range(8)))
    assert len(key) >= 50
    assert stat.S_IMODE((tmp_path / "new" / "secret-key").stat().st_mode) == 0o600
