"""The rules exist twice. These tests put the same questions to Python and to JavaScript."""

import random

import pytest

from games.rules import (
    DECK,
    HOME,
    PILES,
    SUITS,
    BadDeal,
    Board,
    IllegalMove,
    Move,
    deal,
    legal_moves,
    play,
    read_deal_number,
)
from games.rules.cards import rank, suit
from tests.support.javascript import ask_javascript

EVERY_MOVE = [Move(card, to) for card in DECK for to in PILES]

REFUSALS = [
    "already there",
    "covered by",
    "already holds",
    "cannot go home",
    "Only the top card",
    "takes no card",
    "takes a red ace",
    "takes a black queen",
    "room to move",
    "won game is final",
]


def ask(topic, questions):
    return ask_javascript("rules/answer-rules.js", questions, topic)


def outcome(board, move, autoplay):
    try:
        turn = play(board, move, autoplay=autoplay)
    except IllegalMove as refusal:
        return str(refusal)
    return {
        "steps": [step.to_data() for step in turn.steps],
        "board": turn.board.to_data(),
        "score": turn.board.score,
        "won": turn.board.won,
    }


def late_board(chance):
    """Random play seldom gets far, so some games start with many cards home and the rest tidy."""
    level = chance.randint(1, 9)
    home = {name: level + chance.randint(-1, 2) for name in SUITS}
    out = [card for card in DECK if rank(card) > home[suit(card)]]
    out.sort(key=lambda card: chance.uniform(0, 3) - rank(card))
    columns = [[] for _ in range(8)]
    for card in out:
        chance.choice(columns).append(card)
    return Board.checked(columns, [None] * 4, home)


def random_play(seed):
    chance = random.Random(seed)
    board = late_board(chance) if seed % 3 else deal(chance.randint(1, 1_000_000))
    for _ in range(20):
        autoplay = chance.random() < 0.5
        yield board, autoplay
        if board.won or not (moves := legal_moves(board)):
            return
        weights = [1 if move.to in "abcd" else 8 for move in moves]
        board = play(board, chance.choices(moves, weights)[0], autoplay=autoplay).board


def test_both_rule_sets_give_the_same_answer_to_every_move_in_seeded_random_play():
    positions = [position for seed in range(30) for position in random_play(seed)]
    questions = [{"board": board.to_data(), "autoplay": on} for board, on in positions]
    answers = ask("everyMove", questions)

    for (board, autoplay), theirs in zip(positions, answers, strict=True):
        for move, answer in zip(EVERY_MOVE, theirs, strict=True):
            assert answer == outcome(board, move, autoplay), (board.pack(), move, autoplay)

    # The comparison is worth only as much as the play reached.
    seen = [answer for theirs in answers for answer in theirs]
    refusals = {answer for answer in seen if isinstance(answer, str)}
    turns = [answer for answer in seen if isinstance(answer, dict)]
    assert [kind for kind in REFUSALS if not any(kind in text for text in refusals)] == []
    assert any(turn["won"] and len(turn["steps"]) > 10 for turn in turns)
    assert any(not turn["won"] and len(turn["steps"]) > 3 for turn in turns)
    assert any(turn["steps"][0]["from"] == HOME for turn in turns)
    assert any(len(turn["steps"][0]["cards"]) > 3 for turn in turns)


def test_both_read_typed_deal_numbers_alike():
    good = {"617": 617, " #617 ": 617, "MS 617": 617, "007": 7, "8,589,934,591": 2**33 - 1}
    good |= {f"11{gap}982": 11982 for gap in ", .'\u00a0\u202f"}
    good |= dict.fromkeys(
        ["\u200b617\u200e", "＃６１７", "Game #617", "FreeCell deal no. 617", "FreeCell 617"], 617
    )
    bad = [
        "",
        "#",
        "0",
        "-1",
        "1.5",
        "1e3",
        "0x10",
        "1,23",
        "8589934592",
        "9" * 30,
        "\u0663",
        "6 a",
    ]

    assert ask("dealNumber", [*good, *bad]) == [*good.values(), *[None] * len(bad)]
    assert {text: read_deal_number(text) for text in good} == good
    messages = []
    for text in bad:
        with pytest.raises(BadDeal) as caught:
            read_deal_number(text)
        messages.append(str(caught.value))
    assert ask("badDeal", bad) == messages
