"""The rules of the games with a stock exist twice. These tests put the same moves to both."""

import random
from dataclasses import replace

import pytest

from games.protocol import values
from games.rules import DECK, HOME, SUITS, IllegalMove, Move
from games.rules.cards import rank, suit
from games.rules.moves import DRAW, STOCK
from games.rules.registry import DEFAULT, VARIANTS
from tests.support.javascript import ask_javascript

REFUSALS = {
    "klondike": [
        "face down",
        "already there",
        "Only a draw",
        "covered by",
        "cannot go home",
        "Only the top card",
        "which takes a",
        "Only a king",
        "no cards left",
        "won game is final",
    ],
    "spider": [
        "face down",
        "stays there",
        "already there",
        "home by itself",
        "back to the stock",
        "Only a run of one suit",
        "which takes any",
        "which takes no card",
        "no cards left",
        "Fill every column",
        "won game is final",
    ],
    "pyramid": [
        "already gone home",
        "Only the top cards",
        "covered by",
        "Only a king",
        "send a king home alone",
        "not 13",
        "no cards left",
        "last of the three passes",
        "won game is final",
    ],
}


def late_klondike(dealt, chance):
    level = chance.randint(5, 11)
    out = [card for card in DECK if rank(card) > level]
    chance.shuffle(out)
    stock = [out.pop() for _ in range(chance.randint(0, 7))]
    columns = [sorted(out[i::6], key=rank, reverse=True) for i in range(6)] + [[]]
    return replace(
        dealt,
        columns=tuple(map(tuple, columns)),
        down=tuple(max(0, len(column) - 1) for column in columns),
        stock=tuple(stock),
        foundations=(level,) * len(SUITS),
    )


def late_spider(dealt, chance):
    """Up to three runs are left, cut into pieces. The stock ends the first of them."""
    deck = VARIANTS[dealt.variant].deck
    runs = [deck[twin::8][::-1] for twin in chance.sample(range(8), 8)]
    left = chance.randint(1, 3)
    drawn = chance.choice([0, 0, 1, 10])
    columns, down = [runs[0][: 13 - drawn]], [0]
    for run in runs[1:left]:
        cut = chance.randint(1, 12)
        columns, down = [*columns, run[:cut], run[cut:]], [*down, chance.randrange(cut), 0]
    if left == 1 and not drawn:
        columns = [runs[0][6:], runs[0][:6]]
    return replace(
        dealt,
        columns=(*columns, *[()] * (10 - len(columns))),
        down=(*down, *[0] * (10 - len(down))),
        stock=runs[0][13 - drawn :],
        home=tuple(card for run in runs[left:] for card in reversed(run)),
    )


def late_pyramid(dealt, chance):
    out = [card for card in DECK if suit(card) == "S" and rank(card) in (1, 4, 6, 7, 9, 12, 13)]
    chance.shuffle(out)
    standing = chance.choice([3, 6, 7])
    return replace(
        dealt,
        pyramid=(*out[:standing], *[None] * (28 - standing)),
        stock=tuple(out[standing:]),
        pass_number=chance.randint(1, 3),
        home=tuple(card for card in DECK if card not in out),
    )


# Random play seldom gets far, so most games start near their end.
LATE = {"klondike": late_klondike, "spider": late_spider, "pyramid": late_pyramid}


def random_play(variant, seed):
    """Positions, each with legal moves and some that may not be."""
    chance = random.Random(seed)
    board = variant.deal(seed)
    if seed % 4:
        board = variant.from_data(LATE[variant.family](board, chance).to_data())
    for _ in range(14):
        legal, autoplay = variant.legal_moves(board), chance.random() < 0.5
        # Empty columns make many moves that are much alike, so a few stand for them all.
        legal = [*legal[:1], *chance.sample(legal, min(8, len(legal)))]
        movable = [move.card for move in legal if move != DRAW]
        cards = [*chance.choices(variant.deck, k=4), *chance.sample(movable, min(3, len(movable)))]
        targets = [*chance.choices(variant.piles, k=2), STOCK, HOME, *cards[3:6]]
        tried = [Move(card, to) for card in cards for to in targets]
        yield board, [*legal, DRAW, *filter(variant.is_well_formed, tried)], autoplay
        if not legal:
            return
        boards = [variant.play(board, move, autoplay=autoplay).board for move in legal]
        board = max(boards, key=lambda each: each.score + chance.uniform(0, 20))


def outcome(variant, board, move, autoplay):
    try:
        turn = variant.play(board, move, autoplay=autoplay)
    except IllegalMove as refusal:
        return str(refusal)
    return {
        "steps": [step.to_data() for step in turn.steps],
        "board": turn.board.to_data(),
        "score": turn.board.score,
        "won": turn.board.won,
        "down": sorted(turn.board.face_down),
    }


@pytest.mark.parametrize("name", sorted(VARIANTS.keys() - {DEFAULT.name}))
def test_both_rule_sets_give_the_same_answers_in_seeded_random_play(name):
    variant = VARIANTS[name]
    positions = [position for seed in range(1, 21) for position in random_play(variant, seed)]
    questions = [
        {
            "variant": name,
            "board": board.to_data(),
            "moves": [values.Move.of(move).model_dump() for move in moves],
            "autoplay": autoplay,
        }
        for board, moves, autoplay in positions
    ]
    answers = ask_javascript("rules/answer-rules.js", questions, "moves")

    for (board, moves, autoplay), theirs in zip(positions, answers, strict=True):
        for move, answer in zip(moves, theirs, strict=True):
            assert answer == outcome(variant, board, move, autoplay), (board.pack(), move, autoplay)

    # The comparison is worth only as much as the play reached.
    seen = [answer for theirs in answers for answer in theirs]
    refusals = " ".join({answer for answer in seen if isinstance(answer, str)})
    turns = [answer for answer in seen if isinstance(answer, dict)]
    assert [kind for kind in REFUSALS[variant.family] if kind not in refusals] == []
    assert any(turn["won"] for turn in turns)
    assert any(step.get("turned") for turn in turns for step in turn["steps"])


def test_both_describe_each_game_alike():
    assert ask_javascript("rules/answer-rules.js", list(VARIANTS), "variant") == [
        [each.title, each.family, list(each.deck), list(each.piles), each.winning_score]
        for each in VARIANTS.values()
    ]


def test_both_deal_the_same_cards_in_every_game_and_range_of_numbers():
    numbers = [1, 617, 999_999, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**32 + 12_345, 2**33 - 1]
    deals = [{"variant": name, "number": number} for name in VARIANTS for number in numbers]
    boards = [VARIANTS[each["variant"]].deal(each["number"]).to_data() for each in deals]
    assert ask_javascript("rules/answer-rules.js", deals, "deal") == boards
