"""Games of 10,000 events are replayed and reviewed, while a room plays on."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

from benchmarks.fanout.clients import browser, visitors
from benchmarks.fanout.clients.sockets import BenchmarkFailed
from benchmarks.fanout.run import Run, quiet_moves, serving, warm_room
from benchmarks.fanout.samples import Samples
from benchmarks.fanout.servers import Product
from benchmarks.fanout.stored_games import copy_game, import_game, tables_of
from benchmarks.fanout.tables import figure, slowest_moves, table
from tests.support.client import Client

EVENTS = 10_000
VIEWERS = 10
REVIEWS = 30
# The replay page asks for a review this often.
POLL_SECONDS = 0.6
DEALS, WARM_UP_DEALS = range(1, 13), range(103, 105)
# No more deals are tried after this long, and an answer that takes longer is counted as this.
SECONDS = 10


def measure_replays(run: Run) -> None:
    with serving(run.product()) as (server, loop):
        # The browser has a game of its own, so that it does not leave the other in a cache.
        recorded, game = _long_games(server, 2)
        paths = browser.paths_requested(f"{server.url}/g/{recorded}/", browser.REPLAY_IS_LOADED)
        paths = [path.replace(recorded, game) for path in paths]
        room = warm_room(loop, server, 5)
        quiet = quiet_moves(room)
        viewers = partial(visitors.arrive, server.port, paths, VIEWERS)
        with visitors.in_another_process(viewers) as loaded:
            room.play_until(loaded.done)
        if refusals := visitors.refusals(loaded.result()):
            raise BenchmarkFailed(f"{len(refusals)} viewers were refused: {refusals[0]}")
        run.add_slowest(f"replays/{VIEWERS} people load a replay", quiet, room)
        run.samples.add("replay loaded", map(float, loaded.result()))
        room.check_boards()


def measure_reviews(run: Run) -> None:
    """The same deals are judged by two new servers, so that no answer comes from a cache."""
    with serving(run.product()) as (server, _):
        _time_answers(server, WARM_UP_DEALS)
        quiet = _time_answers(server, DEALS)

    with serving(run.product()) as (server, _), ThreadPoolExecutor(REVIEWS) as pollers:
        games, stop = _long_games(server, REVIEWS), Event()
        _time_answers(server, WARM_UP_DEALS)
        polls = [pollers.submit(_poll, server.client(), game, stop) for game in games]
        try:
            time.sleep(2)
            loaded = _time_answers(server, DEALS, pause=0.3)
        finally:
            stop.set()
        statuses = sum((poll.result() for poll in polls), Counter[int]())
    if not statuses[200]:
        raise BenchmarkFailed(f"No review was given: {dict(statuses)}")
    run.samples.add("review polls/answered", [statuses.pop(200)])
    run.samples.add("review polls/refused", [statuses.total()])
    for kind, times in loaded.items():
        run.samples.add(f"reviews/quiet/{kind}", quiet[kind])
        run.samples.add(f"reviews/loaded/{kind}", times)
        ratios = [slow / quick for slow, quick in zip(times, quiet[kind], strict=False)]
        run.samples.add("reviews/ratio", ratios)


def _long_games(server: Product, count: int) -> list[str]:
    game = import_game(server.player(), EVENTS)
    with tables_of(server) as tables:
        copy_game(tables, game, count - 1)
        return [id for (id,) in tables.execute("SELECT id FROM games_game WHERE imported")]


def _poll(client: Client, game: str, stop: Event) -> Counter[int]:
    statuses: Counter[int] = Counter()
    while not stop.wait(POLL_SECONDS):
        statuses[client.http.get(f"/api/games/{game}/review").status_code] += 1
    return statuses


def _time_answers(server: Product, deals: range, pause: float = 0.05) -> dict[str, list[float]]:
    """Milliseconds to each odd deal's first verdict, and to each even deal's first hint."""
    times: dict[str, list[float]] = {"verdict": [], "hint": []}
    player = server.player()
    watched, unwatched = (player.create_room(deal=deal)["code"] for deal in (101, 102))
    hosts = {"verdict": player.join(watched), "hint": player.join(unwatched)}
    watcher = server.client().join(watched)
    end = time.monotonic() + SECONDS
    for deal in deals:
        kind = "verdict" if deal % 2 else "hint"
        host, began = hosts[kind], time.monotonic()
        if began > end and all(times.values()):
            break
        seq = host.play("deal", deal=deal)["seq"]
        if kind == "hint":
            began = time.monotonic()
            host.send({"type": "hint", "id": f"hint {seq}", "seq": seq})
        try:
            answer = (host if kind == "hint" else watcher).expect(kind, seq=seq, timeout=SECONDS)
            if answer["verdict"] != "winnable":
                raise BenchmarkFailed(f"Deal {deal} can be won, but the answer was {answer}.")
        except TimeoutError:
            if errors := host.seen("error"):
                raise BenchmarkFailed(f"A {kind} was refused: {errors[0]}") from None
        times[kind].append(1000 * (time.monotonic() - began))
        time.sleep(pause)
    return times


def report(samples: Samples) -> str:
    text = slowest_moves(samples, "replays", f"Moves beside a replay of {EVENTS:,} events")
    if "replay loaded" in samples:
        text += (
            f"The slowest viewer had the replay in {figure(max(samples['replay loaded']))} s.\n\n"
        )
    title = f"The solver's answers while {REVIEWS} reviews of {EVENTS:,} events are polled"
    head = ["", "Answers", "Quiet median, ms", "Median, ms", "Slowest, ms"]
    text += table(title, head, _rows(samples))
    if "review polls/refused" in samples:
        polls = [sum(samples[f"review polls/{kind}"]) for kind in ("answered", "refused")]
        text += "{:.0f} polls were answered, and {:.0f} refused.\n\n".format(*polls)
    return text


def _rows(samples: Samples) -> Iterator[list[str]]:
    for kind in samples.under("reviews/loaded/"):
        loaded = f"reviews/loaded/{kind}"
        times = (
            samples.median(f"reviews/quiet/{kind}"),
            samples.median(loaded),
            max(samples[loaded]),
        )
        yield [kind.title(), str(len(samples[loaded])), *map(figure, times)]
