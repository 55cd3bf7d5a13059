"""Machines that the tests do not run on, as far as this one can stand in for them."""

import re
import subprocess
import sys
from ipaddress import IPv4Address

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from freecell_site.server import greeting
from tests.support.processes import ROOT, clean_environment, free_port


def without(module, setup=""):
    """The `freecell` command on a Python that cannot import `module`."""
    lines = ["import sys", f"sys.modules[{module!r}] = None", f"sys.path.append({str(ROOT)!r})"]
    script = [*lines, "from freecell_site.cli import main", setup, "main()"]
    return (sys.executable, "-c", "\n".join(script))


def refusal(program, tmp_path, **env):
    env = clean_environment() | env | {"FREECELL_DATA_DIR": str(tmp_path)}
    command = [*program, "serve", "--port=0"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def test_native_windows_is_told_to_use_wsl(tmp_path):
    assert "inside WSL" in refusal(without("fcntl", "sys.platform = 'win32'"), tmp_path)


def test_without_libpq_sqlite_serves_and_postgres_says_what_to_install(start_server, tmp_path):
    player = start_server(program=without("psycopg")).player()
    assert player.join(player.create_room(deal=1)["code"]).move("6S", "a")["seq"] == 2
    url = f"postgres://127.0.0.1:{free_port()}/cards"
    assert "apt install libpq5" in refusal(without("psycopg"), tmp_path, DATABASE_URL=url)


@pytest.mark.parametrize(
    ("kernel", "mode", "said"),
    [
        ("6.6.87.2-microsoft-standard-WSL2", "nat", "networkingMode=mirrored"),
        ("4.19.128-microsoft-standard", None, "networkingMode=mirrored"),
        ("6.6.87.2-microsoft-standard-WSL2", "mirrored", "can open http://172.20.1.2:8000/"),
        ("4.4.0-19041-Microsoft", None, "can open http://172.20.1.2:8000/"),
    ],
)
def test_wsl_gives_friends_an_address_only_if_they_can_open_it(
    kernel, mode, said, settings, monkeypatch, tmp_path
):
    if mode:
        (tmp_path / "wslinfo").write_text(f"#!/bin/sh\necho {mode}")
        (tmp_path / "wslinfo").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platform.release", lambda: kernel)
    monkeypatch.setattr(greeting, "_interfaces", lambda: [("eth0", IPv4Address("172.20.1.2"))])
    settings.FREECELL_LAN_URL = greeting.lan_url("0.0.0.0", 8000)
    assert said in greeting.greeting("0.0.0.0", 8000)


def pins_for(**machine):
    lines = re.findall(r"^\w.*", (ROOT / "requirements/runtime.txt").read_text(), re.MULTILINE)
    there = {"python_full_version": "3.13.0"} | machine
    return {
        pin.name: pin.specifier
        for pin in map(Requirement, lines)
        if not pin.marker or pin.marker.evaluate(there)
    }


def test_python_3_15_gets_the_autobahn_that_needs_no_compiler():
    assert pins_for(python_full_version="3.15.0")["autobahn"] == "==24.4.2"


@pytest.mark.parametrize(
    ("system", "machine", "psycopg_binary", "needs_no_rust"),
    [
        ("linux", "x86_64", True, False),
        ("linux", "armv7l", False, False),
        ("darwin", "arm64", True, False),
        ("darwin", "x86_64", True, True),
    ],
)
def test_the_lock_pins_what_each_machine_can_install(
    system, machine, psycopg_binary, needs_no_rust
):
    pins = pins_for(sys_platform=system, platform_machine=machine)
    assert ("psycopg-binary" in pins) is psycopg_binary
    # Neither cbor2 nor cryptography 49 has a wheel for an Intel Mac, and both are in Rust.
    cryptography = Version(next(iter(pins["cryptography"])).version)
    assert ("cbor2" not in pins and cryptography.major < 49) is needs_no_rust
