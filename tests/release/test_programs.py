"""A program written against the latest release keeps working, but for the listed breaks."""

import gzip
import json

import pytest

from tests.release import breaks, public_names
from tests.release.fixtures import LATEST
from tests.release.transcript import Replayer
from tests.support.processes import ROOT
from tests.support.server import freecell


@pytest.fixture
def released():
    return json.loads(gzip.decompress((LATEST / "names.json.gz").read_bytes()))


def test_requests_and_frames_get_the_answers_that_they_got(server):
    Replayer(server).play(LATEST / "play.jsonl")


def test_every_break_is_in_the_changelog():
    changelog = " ".join((ROOT / "CHANGELOG.md").read_text().split())
    quoted = [change.changelog for change in (*breaks.ARGUMENTS, *breaks.ANSWERS, *breaks.COLUMNS)]
    assert [words for words in quoted if words not in changelog] == []


def test_flags_settings_and_limits_keep_their_names(released):
    today = public_names.describe()
    for kind in ("flags", "settings", "limits"):
        assert set(released[kind]) - set(today[kind]) == set()


def test_python_names_take_the_arguments_that_they_took(released):
    today = public_names.python_names()
    assert set(released["python"]) - set(today) == set()
    removed = {(change.function, change.argument) for change in breaks.ARGUMENTS}
    for name, recorded in released["python"].items():
        before = [each for each in recorded if (name, each[0]) not in removed]
        now = today[name]
        by_position = [argument for argument, positional, _ in before if positional]
        still = [argument for argument, positional, _ in now if positional]
        assert still[: len(by_position)] == by_position, name
        assert {each[0] for each in before} <= {each[0] for each in now}, name
        required = {argument for argument, _, needed in now if needed}
        assert required <= {argument for argument, _, needed in before if needed}, name


def test_every_released_variable_is_still_a_setting(released, tmp_path):
    variables = {f"FREECELL_LIMIT_{name.upper()}": "5000" for name in released["limits"]} | {
        "FREECELL_PUBLIC_URL": "https://cards.example",
        "FREECELL_TRUSTED_PROXIES": "127.0.0.1,10.0.0.0/8",
        "FREECELL_LAN_URL": "none",
        "FREECELL_REDIS_PREFIX": "cards",
        "FREECELL_SECRET_KEY": "0123456789abcdefghij" * 3,
        "FREECELL_METRICS_TOKEN": "0123456789abcdefghij",
        "FREECELL_LOG_LEVEL": "info",
        "FREECELL_RATE_LIMITS": "off",
        "FREECELL_DEBUG": "off",
    }
    solved = freecell("solve", "--deal", 1, "--json", data_dir=tmp_path, env=variables)
    assert solved.returncode == 0, solved.stderr
    assert json.loads(solved.stdout)["verdict"] == "winnable"
