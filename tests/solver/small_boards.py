"""Small positions of Klondike, Spider and Pyramid, and a search with no prunes to judge them."""

from games.rules import DECK, SUITS
from games.rules.cards import builds_on, rank, suit
from games.rules.pyramid.board import COVERED_BY
from games.rules.registry import VARIANTS, variant_of


def small_klondike(variant, chance):
    """Uneven foundations, so that cards can come back, and a short stock that is partly drawn."""
    lowest = chance.randint(3, 8)
    foundations = {name: lowest + chance.choice([0, 0, 1, 3, 4]) for name in SUITS}
    cards = [card for card in DECK if rank(card) > foundations[suit(card)]]
    chance.shuffle(cards)
    stock, waste = ([cards.pop() for _ in range(chance.randint(0, 3))] for _ in range(2))
    # Burying the low cards makes more of these positions lost.
    cards.sort(key=lambda card: rank(card) + chance.uniform(0, 12))
    columns = [cards[first::7] for first in range(7)]
    down = [max(0, len(column) - 1) for column in columns]
    for index, column in enumerate(columns):
        if down[index] and builds_on(column[-1], column[-2]) and chance.random() < 0.5:
            down[index] -= 1
    return VARIANTS[variant].from_data(
        {
            "columns": columns,
            "down": down,
            "stock": stock,
            "waste": waste,
            "foundations": foundations,
        }
    )


def small_spider(variant, chance):
    """Few ranks show, so that there are few moves. The stock may be short."""
    deck, out = VARIANTS[variant].deck, chance.sample("12345678", chance.choice([2, 3]))
    cards = [card for card in deck if card[2] in out]
    cards.sort(key=lambda card: rank(card) % 2 + chance.uniform(0, 1.6))
    stock = [cards.pop(0) for _ in range(chance.choice([0, 0, 3, 10]))]
    columns = [cards[first::10] for first in range(10)]
    down = [len(column) - 1 for column in columns]
    home = [card for card in deck if card[2] not in out]
    return VARIANTS[variant].from_data(
        {"columns": columns, "down": down, "stock": stock, "home": home}
    )


def small_pyramid(variant, chance):
    """A few pairs and kings, in the top of the pyramid and a short stock, on any pass."""
    by_rank = [[card for card in DECK if rank(card) == number] for number in range(14)]
    cards = by_rank[13][: chance.randint(0, 2)]
    for low in chance.sample([*range(1, 7)] * 4, chance.randint(5, 8)):
        cards += [by_rank[low].pop(), by_rank[13 - low].pop()]
    home = [card for card in DECK if card not in cards]
    chance.shuffle(cards)
    pyramid = [cards.pop() for _ in range(chance.randint(4, 9))]
    pyramid += [None] * (len(COVERED_BY) - len(pyramid))
    drawn = chance.randint(0, len(cards))
    piles = {"pyramid": pyramid, "stock": cards[drawn:], "waste": cards[:drawn], "home": home}
    return VARIANTS[variant].from_data({**piles, "pass": chance.choice([1, 2, 3, 3])})


def small_board(variant, chance):
    makers = {"klondike": small_klondike, "spider": small_spider, "pyramid": small_pyramid}
    return makers[VARIANTS[variant].family](variant, chance)


def played(board, moves):
    for move in moves:
        board = variant_of(board).play(board, move).board
    return board


def plain_verdict(board, most):
    """Tries every legal move of the rules. None if that is too many positions."""
    rules, seen, waiting = variant_of(board), {board}, [board]
    while waiting and len(seen) <= most:
        board = waiting.pop()
        for move in rules.legal_moves(board):
            reached = rules.play(board, move).board
            if reached.won:
                return "winnable"
            if reached not in seen:
                seen.add(reached)
                waiting.append(reached)
    return None if waiting else "lost"
