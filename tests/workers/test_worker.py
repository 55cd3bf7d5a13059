import os
import signal
import threading
from functools import partial
from itertools import count

import httpx
import psutil
import pytest

from games.protocol.commands import read_command
from games.protocol.refusals import Refusal
from games.rules import deal
from games.solver import Budget
from games.workers import child as child_module
from games.workers import worker as worker_module
from games.workers.pool import WorkQueue
from games.workers.solving import solve_packed
from games.workers.worker import Worker
from tests.support.processes import is_running
from tests.support.waiting import wait_until

SECONDS = 30


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(worker_module, "CHECK_SECONDS", 0.02)
    worker = Worker("testing")
    yield worker
    worker.stop()


def test_jobs_share_one_child_of_low_priority_that_a_refusal_does_not_end(worker):
    child = worker.call(os.getpid, SECONDS)
    with pytest.raises(Refusal, match="discriminator"):
        worker.call(partial(read_command, "{}"), SECONDS)

    assert worker.call(os.getpid, SECONDS) == child != os.getpid()
    assert psutil.Process(child).nice() == min(19, psutil.Process().nice() + child_module.NICENESS)


def test_the_solver_runs_without_django_or_pydantic(worker):
    assert worker.call(partial(solve_packed, deal(1).pack(), Budget(), None), SECONDS)[1]
    modules = worker.call(partial(eval, "list(__import__('sys').modules)"), SECONDS)
    assert {"games.solver", "django", "pydantic"} & set(modules) == {"games.solver"}


def test_a_full_queue_refuses_at_once():
    pool = WorkQueue("testing", max_requests=1)
    with pool.reserve(), pytest.raises(Refusal, match="busy testing") as refused, pool.reserve():
        pass
    assert refused.value.code == "rate_limited"


def test_kinds_of_work_share_an_idle_child_and_never_wait_for_each_other():
    one, other = WorkQueue("testing", max_requests=1), WorkQueue("checking", max_requests=1)
    with one.reserve() as first:
        child = first.call(os.getpid, SECONDS)
    with other.reserve() as second, one.reserve() as third:
        assert second.call(os.getpid, SECONDS) == child != third.call(os.getpid, SECONDS)
        second.stop()
        third.stop()


def test_a_child_that_dies_fails_its_job_and_is_logged_and_replaced(worker, caplog):
    with pytest.raises(Refusal, match="failed at testing"):
        worker.call(partial(os._exit, 7), SECONDS)
    assert caplog.messages == ["The process for testing failed (status 7)."]
    assert list(worker.stream(partial(range, 3), SECONDS)) == [0, 1, 2]


def test_a_child_that_hangs_fails_its_job_and_is_logged_and_replaced(worker, caplog):
    child = worker.call(os.getpid, SECONDS)
    with pytest.raises(Refusal, match="failed at testing"):
        worker.call(partial(os.kill, child, signal.SIGSTOP), 0.5)
    assert caplog.messages == ["The process for testing failed (hung)."]
    assert worker.call(os.getpid, SECONDS) != child


def test_python_files_in_the_start_folder_are_not_imported(worker, tmp_path, monkeypatch):
    for name in ("games.py", "queue.py"):
        (tmp_path / name).write_text("raise SystemExit('a stray file')")
    monkeypatch.chdir(tmp_path)
    assert list(worker.stream(partial(range, 2), SECONDS)) == [0, 1]


def test_a_job_that_is_abandoned_leaves_no_results_for_the_next(worker):
    results = worker.stream(count, SECONDS)
    assert next(results) == 0
    results.close()
    assert list(worker.stream(partial(range, 2), SECONDS)) == [0, 1]


def test_an_idle_child_is_ended(worker, monkeypatch):
    monkeypatch.setattr(worker_module, "IDLE_SECONDS", 0)
    child = worker.call(os.getpid, SECONDS)
    wait_until(lambda: not psutil.pid_exists(child))


def test_an_import_that_runs_out_of_time_says_so_and_which_games_were_saved(start_server):
    host = start_server(env={"FREECELL_LIMIT_IMPORT_SECONDS": "2"}).player()
    file = "#1\n1a\n" + ("#1\n1a " + "ab ba " * 4000 + "\n") * 18

    *saved, rest = host.http.post("/api/games/import", content=file).json()["games"]
    assert rest["error"] == "limit_reached"
    assert "stops reading files after 2 s" in rest["message"]
    assert host.get(f"/api/games/{saved[-1]['id']}")["imported"]


def test_a_child_ends_with_a_server_that_is_killed_in_the_middle_of_its_job(start_server):
    server = start_server()
    host = server.player()
    file = ("#1\n1a " + "ab ba " * 4000 + "\n") * 40

    def upload():
        with pytest.raises(httpx.TransportError):
            host.http.post("/api/games/import", content=file)

    def children():
        found = psutil.Process(server.pid).children(recursive=True)
        return [child for child in found if "reading files" in child.cmdline()]

    uploading = threading.Thread(target=upload)
    uploading.start()
    wait_until(children)
    [child] = children()
    psutil.Process(server.pid).kill()
    uploading.join()
    wait_until(lambda: not is_running(child))
