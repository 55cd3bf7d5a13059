"""Compares what the clients were told with the events in the database."""

from collections import Counter
from datetime import timedelta
from typing import Any

import psycopg

from benchmarks.soak.clients import Host, Watcher
from benchmarks.soak.contests import DEAL, WIN, Contest, Contests, Vote
from benchmarks.soak.visitors import Json
from games import rules
from games.rules import tree
from games.rules.registry import unpack_board

LOST = "Acknowledged moves lost"
DOUBLED = "Moves doubled"
WRONG_BOARD = "Watchers who ended on a wrong board"
VOTE_NEVER = "Votes never played"
VOTE_TWICE = "Votes played twice"
VOTE_WRONG = "Votes that played a losing move"
WRONG_RESULT = "Results that do not follow from their games"
UNFINISHED = "Contests with a wrong answer, or none"

_EVENTS = """
    SELECT event.seq, event.packed_board FROM games_event event
    JOIN games_game game ON game.id = event.game_id JOIN games_room room ON room.id = game.room_id
    WHERE room.code = %s ORDER BY event.seq
"""
_GAME = """
    SELECT event.seq, event.packed_board, event.at - game.created_at FROM games_event event
    JOIN games_game game ON game.id = event.game_id
    WHERE game.id = %s AND game.host_id = %s ORDER BY event.seq
"""


def audit(database_url: str, rooms: dict[Host, list[Watcher]]) -> Counter[str]:
    found = Counter({LOST: 0, DOUBLED: 0, WRONG_BOARD: 0})
    with psycopg.connect(database_url) as database:
        for host, watchers in rooms.items():
            events = database.execute(_EVENTS, [host.code]).fetchall()
            stored = set(events)
            scripted = [(seq, host.script.packed_board(seq)) for seq in range(1, host.sent + 1)]
            found[LOST] += sum(event not in stored for event in scripted[: host.acknowledged])
            # Each command accounts for one event, so any other event is one made twice.
            found[DOUBLED] += len(events) - len(stored.intersection(scripted))
            last_seq, last_board = events[-1]
            right = last_seq, unpack_board(last_board).to_data()
            found[WRONG_BOARD] += sum((each.seq, each.board) != right for each in watchers)
    return found


def audit_contests(database_url: str, contests: Contests) -> Counter[str]:
    found = Counter(dict.fromkeys([VOTE_NEVER, VOTE_TWICE, VOTE_WRONG, WRONG_RESULT], 0))
    found[UNFINISHED] = contests.unfinished
    with psycopg.connect(database_url) as database:
        for vote in contests.votes:
            found.update(_audit_vote(database, vote))
        for contest in (*contests.races, *contests.challenges):
            found.update(_audit_contest(database, contest))
    return found


def _audit_vote(database: psycopg.Connection[Any], vote: Vote) -> dict[str, int]:
    events = database.execute(_EVENTS, [vote.code]).fetchall()
    winners = [_boards_after([move])[-1] for move in vote.winners]
    return {
        VOTE_NEVER: len(events) < 2,
        VOTE_TWICE: len(events) > 2,
        VOTE_WRONG: any(board not in winners for _, board in events[1:2]),
        WRONG_BOARD: not _shows(vote.watched, *events[-1]),
    }


def _audit_contest(database: psycopg.Connection[Any], contest: Contest) -> Counter[str]:
    """Works out each result from the log alone, with none of the server's code for results."""
    found: Counter[str] = Counter()
    shown = {result["person"]: result for result in contest.results}
    right: dict[str, Json] = {}
    for person, moves in contest.acknowledged.items():
        events = database.execute(_GAME, [shown.get(person, {}).get("game"), person]).fetchall()
        if not events:
            continue
        stored = {(seq, board) for seq, board, _ in events}
        scripted = set(enumerate(_boards_after(WIN[:moves]), 1))
        found[LOST] += len(scripted - stored)
        found[DOUBLED] += len(events) - len(scripted & stored)
        seq, packed, elapsed = events[-1]
        if contest.watched is not None:
            found[WRONG_BOARD] += not _shows(contest.watched.get(person, {}), seq, packed)
        board = unpack_board(packed)
        right[person] = {
            "status": "won" if board.won else "out",
            "score": board.score,
            "moves": seq - 1,
            "time": elapsed // timedelta(milliseconds=1) if board.won else None,
        }
    ranks = {person: (-each["score"], each["time"] or 0) for person, each in right.items()}
    for person, result in right.items():
        result["place"] = 1 + sum(rank < ranks[person] for rank in ranks.values())
        below = sum(rank > ranks[person] for rank in ranks.values())
        result["points"] = below + (result["status"] == "won")
    for person in shown.keys() | contest.acknowledged.keys():
        found[WRONG_RESULT] += not (
            person in right and right[person].items() <= shown[person].items()
        )
    return found


def _boards_after(moves: list[dict[str, str]]) -> list[str]:
    """Returns the packed board of the deal, and then of each move."""
    history = rules.History(rules.deal(DEAL))
    boards = [history.current.board]
    for move in moves:
        arrival = tree.move(history, rules.Move(move["card"], move["to"]))
        boards.append(history.add(arrival).node.board)
    return [board.pack() for board in boards]


def _shows(state: Json, seq: int, packed_board: str) -> bool:
    return (state.get("seq"), state.get("board")) == (seq, unpack_board(packed_board).to_data())
