"""Plans: the placements that win a position, without the moves home that follow by themselves."""

from collections.abc import Sequence

from games.solver.freecell.deck import Placement, returnable
from games.solver.freecell.position import Position


def adapted(start: Position, plan: Sequence[Placement]) -> list[Placement] | None:
    """A plan made for a nearby position, less what is already done, if it still wins here."""
    position, kept = start, []
    for card, place in plan:
        done_with = (position.home & ~returnable(position.home)) >> card & 1
        if done_with or position.place_of(card) == place or not position.allows(card, place):
            continue
        position = position.after(card, place)
        kept.append((card, place))
    return kept if position.won else None
