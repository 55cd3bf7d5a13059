"""Shortening and reusing plans, for any game. A plan is the placements that win a position."""

from collections.abc import Iterator, Sequence

from games.solver.search import AnyPosition, Placement, PositionT


def shortened(start: AnyPosition, plan: Sequence[Placement]) -> list[Placement]:
    """Shortens a plan: wherever a card moves twice, once is tried instead."""
    plan, length = list(plan), -1
    while len(plan) != length:
        length = len(plan)
        positions = walk(start, plan)
        first = 0
        while first < len(plan):
            for end, middle in _shortcuts(plan, first):
                walked = walk(positions[first], middle)
                if len(walked) > len(middle) and walked[-1].key == positions[end].key:
                    plan[first:end], positions[first : end + 1] = middle, walked
                    break
            else:
                first += 1
    return plan


def still_winning(start: AnyPosition, plan: Sequence[Placement]) -> list[Placement] | None:
    """A plan made for a nearby position, less what cannot be played here, if that still wins."""
    position, kept = start, []
    for placement in plan:
        if not position.won and position.allows(*placement):
            position = position.after(*placement)
            kept.append(placement)
    return kept if position.won else None


def walk(start: PositionT, plan: Sequence[Placement]) -> list[PositionT]:
    """The positions along a plan, as far as it is legal."""
    positions = [start]
    for card, place in plan:
        if not positions[-1].allows(card, place):
            break
        positions.append(positions[-1].after(card, place))
    return positions


def _shortcuts(plan: list[Placement], first: int) -> Iterator[tuple[int, list[Placement]]]:
    """Shorter stretches that might replace `plan[first:end]`, each with its `end`."""
    card = plan[first][0]
    for second in range(first + 1, len(plan)):
        if plan[second][0] == card:
            between = plan[first + 1 : second]
            yield second + 1, between
            yield second + 1, [*between, plan[second]]
            yield second + 1, [plan[second], *between]
            return
