import random

import pytest

from games.notation import RefusedGame, Unreadable, write_board, write_record, write_solution
from games.rules import History
from tests.notation.boards.test_layouts import TOP_ROW
from tests.notation.boards.test_text import MIDGAME, labels, rows
from tests.notation.games import COLUMNS_OF_DEAL_1, ENDGAME, ENDGAME_WIN, read_all, wander

SAMPLES = {
    "columns": COLUMNS_OF_DEAL_1 + "\n" + write_board(MIDGAME),
    "rows": labels(MIDGAME) + "1  2  3  4  5  6  7  8\n" + rows(MIDGAME),
    "solutions": "#1 A title\n6a 6b 6b\n\n" + ENDGAME + ENDGAME_WIN + write_solution(wander(1, 20)),
    "posts": "On game 1:\n1. 6-a!\nSo far\n6b 6f\n\n" + TOP_ROW + "\nCell b: 7D\nStack 0: KH\n",
    "record": "".join(write_record([wander(2, 12)])),
}
PIECES = [
    *(bytes([byte]) for byte in b'\n\n\n   \t,:#-"{}[]()019ahvTS\0\xff\x1b'),
    *(text.encode() for text in ("10", "♥", "²", "٣", "null", "1e999", "9" * 30, "\\ud800")),
    *(b"FC:", b"Founds:", b"\n#7\n", b"\n1 2 3 4 5 6 7 8\n", b"\xff\xfe"),
]


def damage(data, chance):
    for _ in range(chance.choice([1, 1, 2, 5])):
        at, span = chance.randrange(len(data) + 1), chance.choice([0, 1, 1, 3, 30, 300])
        elsewhere = chance.randrange(len(data) + 1)
        filling = chance.choice([b"", chance.choice(PIECES), data[elsewhere : elsewhere + span]])
        data = data[:at] + filling + data[at + span :]
    return data


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_damaged_file_gives_legal_games_or_clear_refusals(sample):
    chance, outcomes = random.Random(sample), set()
    for _ in range(700):
        data = damage(SAMPLES[sample].encode(), chance)
        try:
            games = read_all(data, deal=chance.choice([None, 1]))
        except Unreadable as refusal:
            games = [RefusedGame(None, refusal.fault, str(refusal))]
        for game in games:
            outcomes.add(type(game))
            if isinstance(game, RefusedGame):
                assert game.message.isprintable(), data
                assert game.message.endswith("."), data
                assert len(game.message) < 500, data
                continue
            history = History(game.log.start)
            assert len(set(game.log.start.cards())) == 52, data
            for arrival in (event.arrival for event in game.log.events[1:]):
                assert history.replay(arrival.kind, arrival.node.id, arrival.steps) == arrival, data
    assert len(outcomes) == 2
