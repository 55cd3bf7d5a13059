"""Boards of Klondike, Spider and Pyramid from a few words, and games played on them.

In a column, `|` stands after the face-down cards. Every card that is not named is at home.
"""

import random

from games.rules import DECK, SUITS, History, tree
from games.rules.cards import rank
from games.rules.moves import unpack_moves
from games.rules.registry import DEFAULT, VARIANTS, variant_of

OTHER_VARIANTS = [name for name in VARIANTS if name != DEFAULT.name]


def _columns(columns, count):
    parts = [column.rpartition("|") for column in (*columns, *[""] * (count - len(columns)))]
    return {
        "columns": [down.split() + up.split() for down, _, up in parts],
        "down": [len(down.split()) for down, _, _ in parts],
    }


def klondike(*columns, stock="", waste="", variant="klondike"):
    """Cards that cannot be home, being above a named one, lie at the bottom of the stock."""
    named = " ".join((*columns, stock, waste)).replace("|", " ").split()
    tops = {s: min((rank(c) for c in named if c[1] == s), default=14) - 1 for s in SUITS}
    rest = [card for card in DECK if card not in named and rank(card) > tops[card[1]]]
    piles = {"stock": rest + stock.split(), "waste": waste.split(), "foundations": tops}
    return VARIANTS[variant].from_data(_columns(columns, 7) | piles)


def spider(*columns, stock="", variant="spider4"):
    """The rest of each run that is named lies at the bottom of the stock."""
    named = " ".join((*columns, stock)).replace("|", " ").split()
    out = {card[2] for card in named}
    deck = sorted(VARIANTS[variant].deck, key=lambda card: card[2])
    rest = [card for card in deck if card[2] in out and card not in named]
    piles = {"stock": rest + stock.split(), "home": [card for card in deck if card[2] not in out]}
    return VARIANTS[variant].from_data(_columns(columns, 10) | piles)


def pyramid(places, *, stock="", waste="", pass_number=1):
    """`places` reads from the top, with `-` for a card that has gone."""
    cards = [None if word == "-" else word for word in places.split()]
    named = [*cards, *stock.split(), *waste.split()]
    return VARIANTS["pyramid"].from_data(
        {
            "pyramid": cards + [None] * (28 - len(cards)),
            "stock": stock.split(),
            "waste": waste.split(),
            "home": [card for card in DECK if card not in named],
            "pass": pass_number,
        }
    )


def run(faces, twin):
    """`run("KQ", "S8")` is "KS8 QS8"."""
    return " ".join(face + twin for face in faces)


def played(board, words, *, autoplay=False):
    """The last turn of a line of packed moves, in which `>` is a draw."""
    for move in unpack_moves(words):
        turn = variant_of(board).play(board, move, autoplay=autoplay)
        board = turn.board
    return turn


def endgame(name):
    """A small position and a line that wins it, with a draw and the game's own kind of move."""
    match VARIANTS[name].family:
        case "klondike":
            board = klondike("KH | QS", "KS", stock="KD", variant=name)
            return board, unpack_moves("> KD3 QS3")
        case "spider":
            # The draw lays queen to three along the columns.
            board = spider("2S8 | AS8", "KS8", stock=run("3456789TJQ", "S8"), variant=name)
            return board, unpack_moves(
                "> JS8>1 QS8>2 " + run("T9876543", "S8>2") + " AS8>10 2S8>2 AS8>2"
            )
    return pyramid("KD 9H 6C", stock="2S 7D 4C"), unpack_moves("> 4C>9H 6C>7D KDh")


def wander(name, seed, events=80):
    """A deal played at random, with autoplay now and then, and undos, redos and jumps."""
    variant, chance = VARIANTS[name], random.Random(seed)
    history = History(variant.deal(seed))
    for _ in range(events):
        if history.current.board.won:
            break
        moves, luck = variant.legal_moves(history.current.board), chance.random()
        if moves and luck < 0.85:
            history.add(tree.move(history, chance.choice(moves), autoplay=luck < 0.4))
        elif luck < 0.99 and history.current.depth:
            history.add(tree.undo(history))
            history.add(tree.redo(history))
        else:
            history.add(tree.jump(history, chance.randrange(history.size)))
    return history
