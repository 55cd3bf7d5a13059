import os
import threading
from functools import partial
from itertools import count, starmap

import httpx
import psutil
import pytest

from games.protocol.commands import read_command
from games.protocol.refusals import Refusal
from games.workers import pool
from games.workers.pool import WorkerPool
from tests.support.waiting import wait_until

OWN_ID = partial(starmap, os.getpid, [()])


@pytest.fixture
def shop():
    shop = WorkerPool("testing", places=1)
    yield shop
    shop.close()


def run(shop, job):
    with shop.turn():
        return list(shop.results(job))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_jobs_share_one_child_of_low_priority_that_a_refusal_does_not_end(shop):
    [child] = run(shop, OWN_ID)
    with pytest.raises(Refusal, match="discriminator"):
        run(shop, partial(read_command, "{}"))

    assert run(shop, OWN_ID) == [child] != [os.getpid()]
    assert psutil.Process(child).nice() == min(19, psutil.Process().nice() + pool.NICENESS)


def test_a_full_queue_refuses_at_once(shop):
    with shop.turn(), pytest.raises(Refusal, match="busy testing") as refused:
        run(shop, OWN_ID)
    assert refused.value.code == "rate_limited"


def test_a_child_that_dies_fails_its_job_and_is_logged_and_replaced(shop, caplog):
    with pytest.raises(Refusal, match="failed at testing"):
        run(shop, partial(os._exit, 7))
    assert caplog.messages == ["The process for testing failed (status 7)."]
    assert run(shop, partial(range, 3)) == [0, 1, 2]


def test_python_files_in_the_start_folder_are_not_imported(shop, tmp_path, monkeypatch):
    for name in ("games.py", "queue.py"):
        (tmp_path / name).write_text("raise SystemExit('a stray file')")
    monkeypatch.chdir(tmp_path)
    assert run(shop, partial(range, 2)) == [0, 1]


def test_a_job_that_is_abandoned_leaves_no_results_for_the_next(shop):
    with shop.turn():
        results = shop.results(count)
        assert next(results) == 0
        results.close()
    assert run(shop, partial(range, 2)) == [0, 1]


def test_an_idle_child_is_ended(shop, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
    [child] = run(shop, OWN_ID)
    wait_until(lambda: not psutil.pid_exists(child))


def test_a_child_ends_with_a_server_that_is_killed_in_the_middle_of_its_job(start_server):
    server = start_server()
    host = server.player()
    file = ("#1\n1a " + "ab ba " * 4000 + "\n") * 40

    def upload():
        with pytest.raises(httpx.TransportError):
            host.http.post("/api/games/import", content=file)

    def children():
        found = psutil.Process(server.pid).children(recursive=True)
        return [child for child in found if "games.workers.pool" in child.cmdline()]

    uploading = threading.Thread(target=upload)
    uploading.start()
    wait_until(children)
    [child] = children()
    psutil.Process(server.pid).kill()
    uploading.join()
    wait_until(lambda: has_ended(child))
