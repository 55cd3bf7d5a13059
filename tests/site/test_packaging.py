import re
import shutil
import subprocess
import sys
import tomllib
from configparser import ConfigParser

import yaml
from packaging.requirements import Requirement

from tests.support.processes import ROOT, is_running
from tests.support.programs import require
from tests.support.waiting import wait_until


def copy_what_the_image_is_built_from(folder):
    for line in (ROOT / "Dockerfile").read_text().splitlines():
        for name in line.split()[1:-1] if re.match(r"COPY [^-]", line) else []:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, folder / name, ignore=lambda *_: ["__pycache__"])
            else:
                shutil.copy(ROOT / name, folder)


def test_an_install_from_git_serves_a_whole_site_from_any_folder(tmp_path, start_server):
    source, target = tmp_path / "source", tmp_path / "installed"
    source.mkdir()
    copy_what_the_image_is_built_from(source)
    git = [require("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        subprocess.run([*git, *step], cwd=source, check=True)
    # pip builds the wheel, then installs it.
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run(
        [*pip, "--no-build-isolation", "--target", target, f"git+{source.as_uri()}"], check=True
    )
    (target / "freecell_site/frontend/styles/base.css").write_text("/* the installed copy */")

    server = start_server(program=[target / "bin/freecell"], env={"PYTHONPATH": str(target)})
    host = server.player()
    room = host.create_room(deal=1)
    assert host.join(room["code"]).move("6S", "a")["seq"] == 2
    assert server.http.get("/static/styles/base.css").text == "/* the installed copy */"
    page = server.http.get(room["url"]).raise_for_status().text
    server.http.get(re.search(r'type="module" src="([^"]+)"', page)[1]).raise_for_status()
    server.http.get(f"/g/{room['state']['game']}/board.png").raise_for_status()
    german = server.http.get(room["url"], headers={"Accept-Language": "de"}).text
    assert "Karten" in german
    server.http.get(re.search(r'defer src="([^"]+)"', german)[1]).raise_for_status()
    assert server.player().create_room(variant="spider2")["state"]["deal"]


def test_the_locks_pin_what_the_project_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    runtime = project["project"]["dependencies"]
    for lock, asked in [
        ("runtime", runtime),
        ("dev", runtime + project["dependency-groups"]["dev"]),
    ]:
        text = (ROOT / "requirements" / f"{lock}.txt").read_text()
        pins = re.findall(r"^([\w-]+)==(\S+)", text, re.MULTILINE)
        for requirement in map(Requirement, asked):
            pinned = [version for name, version in pins if name == requirement.name]
            assert list(requirement.specifier.filter(pinned)), "run `make lock`"


def composed(folder, dot_env=""):
    """The services as Compose reads them beside this .env file. It needs no Docker for that."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    if dot_env:
        (folder / ".env").write_text(dot_env)
    command = [require("docker-compose"), "config"]
    read = subprocess.run(command, cwd=folder, env={"HOME": str(folder)}, capture_output=True)
    assert (read.returncode, read.stderr) == (0, b"")
    return yaml.safe_load(read.stdout)["services"]


def published(service):
    return [(port.get("host_ip"), port["published"]) for port in service["ports"]]


def test_without_a_domain_compose_serves_plain_http_and_starts_no_caddy(tmp_path):
    services = composed(tmp_path)
    env = services["app"]["environment"]
    assert services["caddy"]["deploy"]["replicas"] == 0
    assert published(services["app"]) == [(None, "8000")]
    assert env["FREECELL_PUBLIC_URL"] == env["FREECELL_TRUSTED_PROXIES"] == ""


def test_a_domain_is_all_that_compose_needs_to_serve_through_caddy(tmp_path):
    services = composed(tmp_path, "DOMAIN=cards.test\nFREECELL_PUBLIC_LISTS=off\n")
    app, caddy = services["app"], services["caddy"]
    assert caddy["deploy"]["replicas"] == 1
    assert caddy["environment"] == {"DOMAIN": "cards.test", "UPSTREAM": "app:8000"}
    assert caddy["volumes"][0]["source"] == str(tmp_path / "deploy" / "Caddyfile")
    assert published(app) == [("127.0.0.1", "8000")]
    assert app["environment"]["FREECELL_PUBLIC_URL"] == "https://cards.test"
    assert app["environment"]["FREECELL_PUBLIC_LISTS"] == "off"
    assert "172.16.0.0/12" in app["environment"]["FREECELL_TRUSTED_PROXIES"].split(",")


def test_the_compose_files_command_and_settings_work_as_plain_processes(
    start_server, postgres_url, redis, tmp_path
):
    app = composed(tmp_path, "DOMAIN=cards.test")["app"]
    env = app["environment"]
    assert {"DATABASE_URL", "REDIS_URL"} <= set(env)
    assert [volume["target"] for volume in app["volumes"]] == [env.pop("FREECELL_DATA_DIR")]
    program, command, *flags = app["command"]
    assert (program, command) == ("freecell", "serve")
    flags = dict(zip(flags[::2], flags[1::2], strict=True))
    assert (flags.pop("--host"), flags.pop("--port")) == ("0.0.0.0", "8000")
    server = start_server(
        env=env | {"DATABASE_URL": postgres_url, "REDIS_URL": redis.url},
        args=[f"{flag}={value}" for flag, value in flags.items()],
    )
    host = server.player()
    code = host.create_room(deal=1)["code"]
    watcher = server.client().join(code)
    assert watcher.reach(host.join(code).move("6S", "a")["seq"])["moves"] == 1

    check = yaml.safe_load(
        re.search(r"HEALTHCHECK .* CMD (.*)", (ROOT / "Dockerfile").read_text())[1]
    )
    subprocess.run([sys.executable, "-c", check[2].replace("8000", str(server.port))], check=True)
    workers = server.family()[1:]
    assert server.stop() == 0
    assert watcher.expect_close() == 4000
    wait_until(lambda: not any(map(is_running, workers)), "the workers to end")


def test_the_systemd_unit_keeps_its_files_private_and_never_stops_restarting():
    unit = ConfigParser(interpolation=None)
    unit.read(ROOT / "deploy" / "freecell.service")
    service = unit["Service"]
    assert (service["StateDirectoryMode"], service["UMask"]) == ("0700", "0077")
    assert (service["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("on-failure", "0")
    assert int(service["RestartSec"]) >= 1


def test_the_nightly_backup_runs_with_the_servers_user_and_settings():
    server, backup = (ConfigParser(interpolation=None) for _ in range(2))
    server.read(ROOT / "deploy" / "freecell.service")
    backup.read(ROOT / "deploy" / "freecell-backup.service")
    for key in ("User", "EnvironmentFile", "Environment", "StateDirectory", "UMask"):
        assert backup["Service"][key] == server["Service"][key]
