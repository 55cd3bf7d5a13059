"""Every move that a position allows, each with a guess at how good the result is.

This is the search's inner loop. A move is rated from what it changes, without being made,
because most moves that are rated are never tried.
"""

from typing import TypeAlias

from games.solver.bits import Cards, each
from games.solver.freecell import weights as w
from games.solver.freecell.columns import EMPTY
from games.solver.freecell.deck import CELL, FLOOR, HOME, KEY, Place, returnable, wanted
from games.solver.freecell.position import CELL_COUNT, Position

Option: TypeAlias = tuple[float, int, int, Place]
"""The estimated cost of the position that the move leads to, its key, the card, and its place."""

_Lift: TypeAlias = tuple[float, int, int, Place]
"""The change in cost from picking a card up, how many cards that takes, the card, its place."""

_ROOM = [[cells + columns for columns in w.BY_EMPTY_COLUMNS] for cells in w.BY_FREE_CELLS]


def options(position: Position) -> list[Option]:
    """A proof that a position is lost rests on this list being complete."""
    columns, cells = position.columns, position.cells
    next_home = wanted(position.home)
    free, empty = CELL_COUNT - cells.bit_count(), columns.count(EMPTY)
    longest = (free + 1) << empty
    longest_to_floor = longest >> 1 if empty else 0
    cost, taken = _cost_and_cards_taken(position, next_home)

    found: list[Option] = []
    for change, count, card, source in _lifts(position, next_home, taken, free, empty):
        keys = KEY[card]
        key, lifted = position.key - keys[source], cost + change
        now_free, now_empty = free + (source == CELL), empty + (source == FLOOR)
        room = _ROOM[now_free][now_empty]
        if count == 1:
            if next_home >> card & 1:
                found.append(
                    (lifted + room - w.CARD_OUT + w.EARLY_HOME, key + keys[HOME], card, HOME)
                )
            if free and source != CELL:
                landed = w.IN_CELL[card] + _ROOM[free - 1][now_empty]
                found.append((lifted + landed, key + keys[CELL], card, CELL))
        if count <= longest_to_floor and source != FLOOR:
            landed = w.ON_FLOOR[card] + _ROOM[now_free][empty - 1]
            found.append((lifted + landed, key + keys[FLOOR], card, FLOOR))
        if taken >> card & 1 and count <= longest:
            for column in columns:
                if column.takes >> card & 1:
                    landed = room
                    if card >> 2 > column.lowest:
                        landed += count * w.BURYING_RUN
                    if column.cards & next_home:
                        landed += count * w.DIGGING
                    found.append((lifted + landed, key + keys[column.top], card, column.top))
    return found


def _cost_and_cards_taken(position: Position, next_home: Cards) -> tuple[float, Cards]:
    """The position's cost, apart from its free room, and the cards that some column takes."""
    cost, taken = 0.0, 0
    for column in position.columns:
        cost += column.cost
        taken |= column.takes
        rest = column.rest
        while rest.cards & next_home:
            cost += w.COVERING
            rest = rest.rest
    for card in each(position.cells):
        cost += w.CARD_OUT + w.IN_CELL[card]
    return cost, taken


def _lifts(
    position: Position, next_home: Cards, taken: Cards, free: int, empty: int
) -> list[_Lift]:
    """The cards that can be picked up, leaving out most that have nowhere to go."""
    placed = -1 if empty else taken
    placed_alone = -1 if free else placed | next_home
    lifts: list[_Lift] = []
    for column in position.columns:
        part, count, movable = column, 0, placed_alone
        while column.run & part.cards & movable:
            card, rest = part.top, part.rest
            count += 1
            if movable >> card & 1:
                change = rest.cost - column.cost + count * w.CARD_OUT
                if rest.cards & next_home:
                    change -= count * w.DIGGING
                    if next_home >> rest.top & 1:
                        change -= w.UNCOVERS_WANTED
                if taken >> rest.top & 1 and not rest.takes >> card & 1:
                    change -= w.UNCOVERS_MOVABLE
                lifts.append((change, count, card, rest.top))
            part, movable = rest, placed
    for card in each(position.cells & (placed | next_home)):
        lifts.append((-w.IN_CELL[card], 1, card, CELL))
    for card in each(returnable(position.home) & placed_alone):
        lifts.append((w.CARD_OUT + w.RETURN, 1, card, HOME))
    return lifts
