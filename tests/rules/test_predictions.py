"""A host's page shows each command before the server answers, so it must walk the same tree."""

import json
import random
import subprocess

from games.rules import History, IllegalMove, deal, legal_moves, tree
from tests.support.processes import ROOT
from tests.support.programs import require


def random_command(chance, history):
    """The command as the page has it, and the way to carry it out."""
    kind = chance.choices(["move", "undo", "redo", "jump"], [5, 4, 2, 1])[0]
    if kind == "move" and (moves := legal_moves(history.current.board)):
        move, autoplay = chance.choice(moves[:6]), chance.random() < 0.5
        intent = {"type": kind, "card": move.card, "to": move.to, "autoplay": autoplay}
        return intent, lambda: tree.move(history, move, autoplay=autoplay)
    if kind == "jump":
        node = chance.randint(0, history.size)
        return {"type": kind, "node": node}, lambda: tree.jump(history, node)
    if kind == "redo":
        return {"type": kind}, lambda: tree.redo(history)
    return {"type": "undo"}, lambda: tree.undo(history)


def outcome(history, handle):
    try:
        arrival = history.add(handle())
    except IllegalMove:
        return None
    node = arrival.node
    return {
        "kind": arrival.kind,
        "node": node.id,
        "parent": node.parent,
        "moves": node.depth,
        "steps": [step.to_data() for step in arrival.steps],
        "board": node.board.to_data(),
    }


def test_the_page_predicts_where_every_move_undo_redo_and_jump_arrives():
    games, expected = [], []
    for seed in range(1, 21):
        chance, history = random.Random(seed), History(deal(seed))
        games.append({"board": history.current.board.to_data(), "intents": []})
        expected.append([])
        for _ in range(150):
            intent, handle = random_command(chance, history)
            games[-1]["intents"].append(intent)
            expected[-1].append(outcome(history, handle))

    node = [require("node", package="nodejs"), ROOT / "tests/frontend/answer-predictions.js"]
    assert json.loads(subprocess.check_output(node, input=json.dumps(games).encode())) == expected

    outcomes = [each for game in expected for each in game]
    assert None in outcomes
    assert any(each and each["kind"] == "undo" and len(each["steps"]) > 1 for each in outcomes)
