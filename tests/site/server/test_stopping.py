import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.waiting import wait_until


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
def test_stopping_closes_sockets_with_4000_and_finishes_requests(start_probe, stop_signal):
    server = start_probe()
    server.stop_signal = stop_signal
    client = server.client().connect("any")
    client.expect("hello")
    with ThreadPoolExecutor() as pool:
        request = pool.submit(server.http.get, "/slow")
        wait_until(lambda: "slow request began" in server.logs)
        assert server.stop() == 0
        assert request.result().status_code == 200
    assert client.expect_close() == 4000
    assert "Traceback" not in server.logs
