"""`freecell serve`, as its operator meets it."""

import re
import resource
import socket
import tomllib
from ipaddress import IPv4Address

import httpx
import psutil
import pytest
from django.core.management import get_commands

from freecell_site.server import greeting
from tests.support.processes import ROOT, free_port
from tests.support.server import FREECELL, freecell


def refusal(*arguments, data_dir, **env):
    result = freecell(*arguments, data_dir=data_dir, env=env)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def test_a_game_goes_on_after_a_clean_stop(start_server):
    server = start_server()
    host = server.player()
    code = host.create_room(deal=1)["code"]
    watcher = server.client().join(code)
    state = host.join(code).move("6S", "a")
    assert server.stop() == 0
    assert watcher.expect_close() == 4000
    server.start()
    assert host.join(code).state["board"] == state["board"]
    assert "Traceback" not in server.logs


def test_it_says_where_it_is_and_how_to_let_friends_in(server):
    assert f"FreeCell Live is at {server.url}/\n" in server.logs
    assert "--host 0.0.0.0" in server.logs
    assert str(server.data_dir) in server.logs


def test_port_0_takes_a_free_port_and_the_open_files_limit_is_raised(start_server):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with_few_files = ("sh", "-c", 'ulimit -Sn 512 && exec "$@"', "sh", *FREECELL)
    server = start_server(args=["--port", "0"], program=with_few_files)
    url = re.search(r"http://\S+", server.logs)[0]
    assert httpx.get(f"{url}healthz", trust_env=False).json() == {"status": "ok"}
    if psutil.LINUX:
        assert psutil.Process(server.pid).rlimit(resource.RLIMIT_NOFILE)[0] == hard


def test_the_bare_command_lists_each_of_our_commands(tmp_path):
    listed = re.findall(r"^  (\w+)", freecell(data_dir=tmp_path).stdout, re.MULTILINE)
    ours = [name for name, app in get_commands().items() if app in ("freecell_site", "games")]
    assert sorted(listed) == sorted(ours)


def test_the_version_is_ours_and_not_djangos(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert freecell("--version", data_dir=tmp_path).stdout == f"{project['version']}\n"


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(
            "serve", "--port", port, data_dir=tmp_path
        )


def test_a_misspelt_setting_is_one_line(tmp_path):
    said = refusal("serve", data_dir=tmp_path, FREECELL_PUBLIC_ULR="https://cards.test")
    assert "Did you mean FREECELL_PUBLIC_URL?" in said


def test_workers_without_redis_are_refused_with_the_reason(tmp_path):
    assert "needs REDIS_URL" in refusal("serve", "--workers", 2, data_dir=tmp_path)


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    url = f"postgres://ann:hunter2@127.0.0.1:{free_port()}/cards"
    said = refusal("serve", "--port", 0, data_dir=tmp_path, DATABASE_URL=url)
    assert "Connection refused" in said
    assert "hunter2" not in said


def test_a_damaged_database_file_is_one_line(tmp_path):
    (tmp_path / "freecell.sqlite3").write_text("not a database, " * 100)
    assert "not a database" in refusal("serve", "--port", 0, data_dir=tmp_path)


def test_a_data_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "FREECELL_DATA_DIR" in refusal("serve", data_dir=tmp_path / "file" / "data")


def test_friends_get_the_lan_address_and_on_a_terminal_its_qr_code(settings, monkeypatch, capsys):
    settings.FREECELL_LAN_URL = greeting.lan_url("192.168.1.20", 8000)
    assert "can open http://192.168.1.20:8000/" in greeting.greeting("0.0.0.0", 8000)
    assert "▄" not in greeting.greeting("0.0.0.0", 8000)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "▄" in greeting.greeting("0.0.0.0", 8000)


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"eth0": "169.254.3.4", "tun0": "10.8.0.2"}, "10.8.0.2"),
        ({"lo": "127.0.0.1"}, ""),
    ],
)
def test_the_lan_address_is_that_of_a_real_network(interfaces, best):
    pairs = [(name, IPv4Address(address)) for name, address in interfaces.items()]
    assert greeting.best_address(pairs) == best


def test_a_server_on_loopback_has_no_lan_address():
    assert greeting.lan_url("127.0.0.1", 8000) == greeting.lan_url("::1", 8000) == ""
