"""A host's page shows each command before the server answers, so it must walk the same tree."""

import random

import pytest

from games.protocol import values
from games.rules import History, IllegalMove, tree
from games.rules.registry import VARIANTS, variant_of
from tests.support.javascript import ask_javascript


def random_command(chance, history):
    """The command as the page has it, and the way to carry it out."""
    kind = chance.choices(["move", "undo", "redo", "jump"], [5, 4, 2, 1])[0]
    board = history.current.board
    if kind == "move" and (moves := variant_of(board).legal_moves(board)):
        move, autoplay = chance.choice(moves[:5] + moves[-1:]), chance.random() < 0.5
        intent = {"type": kind, **values.Move.of(move).model_dump(), "autoplay": autoplay}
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


@pytest.mark.parametrize("name", VARIANTS)
def test_the_page_predicts_where_every_move_undo_redo_and_jump_arrives(name):
    games, expected = [], []
    for seed in range(1, 11):
        chance, history = random.Random(seed), History(VARIANTS[name].deal(seed))
        games.append({"variant": name, "board": history.current.board.to_data(), "intents": []})
        expected.append([])
        for _ in range(150):
            intent, handle = random_command(chance, history)
            games[-1]["intents"].append(intent)
            expected[-1].append(outcome(history, handle))

    assert ask_javascript("answer-predictions.js", games) == expected

    outcomes = [each for game in expected for each in game]
    assert None in outcomes
    assert any(each and each["kind"] == "undo" and len(each["steps"]) > 1 for each in outcomes)
