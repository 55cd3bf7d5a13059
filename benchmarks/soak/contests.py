"""Votes, races and challenges, played one after another beside the soak's rooms."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from random import Random
from threading import Event

from benchmarks.soak.visitors import Json, Visitor, persist
from tests.support.scripts import DEAL_1_WIN

DEAL = 1
WIN = [{"card": word[:2], "to": word[2]} for word in DEAL_1_WIN.split()]
VOTE_SECONDS = 5
# Both fill the same cell, so an offer that is sent again after the vote cannot begin another.
MINORITY, MAJORITY = {"card": "6S", "to": "a"}, {"card": "3D", "to": "a"}
ENTRANTS = 3


@dataclass
class Vote:
    """Holds what one vote's voters and watcher were told."""

    code: str
    winners: list[dict[str, str]]
    """The minority's move may win too, if a fault kept a voter away until the vote had closed."""
    watched: Json


@dataclass
class Contest:
    """Holds what the entrants and the watcher of a race or of a challenge's round were told."""

    acknowledged: dict[str, int]
    """The number of moves, by person."""
    results: list[Json]
    watched: dict[str, Json] | None = None
    """The last State that a race's watcher had of each table, by person."""


@dataclass
class Contests:
    """Plays each kind of contest, and keeps what was seen of it for the audit."""

    url: str
    seed: int
    votes: list[Vote] = field(default_factory=list)
    races: list[Contest] = field(default_factory=list)
    challenges: list[Contest] = field(default_factory=list)
    unfinished: int = 0

    @property
    def kinds(self) -> list[Callable[[Random], None]]:
        return [self.play_vote, self.play_race, self.play_challenge]

    def repeat(self, play: Callable[[Random], None], stop: Event) -> None:
        """Plays at least one, and finishes the one that is under way when `stop` is set."""
        chance = Random(f"{self.seed} {play.__name__}")
        while True:
            try:
                play(chance)
            except Exception:
                # A wrong answer, or none, fails the soak at its end and does not cut it short.
                traceback.print_exc()
                self.unfinished += 1
                stop.wait(1)
            if stop.is_set():
                return

    def play_vote(self, _chance: Random) -> None:
        with self._visitors(5) as (host, watcher, *voters):
            code = host.open_room(DEAL)
            host.call("PATCH", f"/api/rooms/{code}", {"vote_seconds": VOTE_SECONDS})
            for each in (watcher, *voters):
                each.enter(code)
            answers = [
                voter.send({"type": "suggest", "id": "vote", "seq": 1, "moves": [move]})
                for voter, move in zip(voters, [MINORITY, MAJORITY, MAJORITY], strict=True)
            ]
            in_time = all(answer["type"] == "ack" and answer["seq"] == 1 for answer in answers)
            watcher.watch(lambda: watcher.state["seq"] > 1)
            winners = [MAJORITY] if in_time else [MAJORITY, MINORITY]
            self.votes.append(Vote(code, winners, watcher.state))

    def play_race(self, chance: Random) -> None:
        with self._visitors(2 + ENTRANTS) as (host, watcher, *racers):
            code, path = _open_race(host)
            watcher.enter(code)
            for racer in racers:
                racer.call("POST", f"{path}/join")
            host.call("POST", f"{path}/start")
            for racer in racers:
                racer.enter(racer.wait_for(path, "table"))
            moves = _play_tables(racers, chance)
            racers[-1].call("POST", f"{path}/leave")
            results = host.call("POST", f"{path}/end")["racers"]
            seqs = {person: 1 + made for person, made in moves.items()}
            watcher.watch(
                lambda: (
                    watcher.results == results
                    and {person: each["seq"] for person, each in watcher.tables.items()} == seqs
                )
            )
            self.races.append(Contest(moves, results, watcher.tables))
            assert watcher.results == results, "A race's watcher was never shown its results."

    def play_challenge(self, chance: Random) -> None:
        with self._visitors(1 + ENTRANTS) as (owner, *entrants):
            body = {"title": "Soak", "rounds": [{"deal": DEAL}]}
            path = f"/api/challenges/{owner.call('POST', '/api/challenges', body)['id']}/rounds/1"
            for entrant in entrants:
                entrant.enter(entrant.call("POST", f"{path}/start")["table"])
            # Asking now fills a worker's cache of the places, which the end must make stale.
            owner.call("GET", path)
            moves = _play_tables(entrants, chance)
            for entrant in entrants:
                entrant.call("POST", f"{path}/leave")
            self.challenges.append(Contest(moves, entrants[0].call("GET", path)["results"]))

    @contextmanager
    def _visitors(self, number: int) -> Iterator[list[Visitor]]:
        with ExitStack() as stack:
            yield [stack.enter_context(closing(Visitor(self.url))) for _ in range(number)]


def _open_race(host: Visitor) -> tuple[str, str]:
    """A request to open a race cannot be repeated, so after a fault this takes a new room."""

    def attempt() -> tuple[str, str]:
        code = host.open_room(DEAL)
        race = host.call_once("POST", f"/api/rooms/{code}/races", {"deal": DEAL})
        return code, f"/api/races/{race['id']}"

    return persist(attempt)


def _play_tables(entrants: list[Visitor], chance: Random) -> dict[str, int]:
    """The first wins, the second may, and the last does not. Returns the moves of each person."""
    lengths = [len(WIN), chance.choice([len(WIN), 4]), chance.randrange(1, 20)]
    for seq, move in enumerate(WIN, 1):
        for entrant, length in zip(entrants, lengths, strict=True):
            if seq <= length:
                answer = entrant.send({"type": "move", "id": str(seq), "seq": seq, **move})
                assert (answer["type"], answer.get("seq")) == ("ack", seq + 1), answer
    return {entrant.person: length for entrant, length in zip(entrants, lengths, strict=True)}
