"""Plans: the choices that win a position, without the moves home that follow by themselves."""

from collections.abc import Iterator, Sequence

from games.solver.freecell.deck import Choice, returnable
from games.solver.freecell.position import Position


def shortened(start: Position, plan: Sequence[Choice]) -> list[Choice]:
    """Shortens a plan: wherever a card moves twice, once is tried instead."""
    plan, length = list(plan), -1
    while len(plan) != length:
        length = len(plan)
        positions = _walk(start, plan)
        first = 0
        while first < len(plan):
            for end, middle in _shortcuts(plan, first):
                walked = _walk(positions[first], middle)
                if len(walked) > len(middle) and walked[-1].key == positions[end].key:
                    plan[first:end], positions[first : end + 1] = middle, walked
                    break
            else:
                first += 1
    return plan


def adapted(start: Position, plan: Sequence[Choice]) -> list[Choice] | None:
    """A plan made for a nearby position, less what is already done, if it still wins here."""
    position, kept = start, []
    for card, place in plan:
        done_with = (position.home & ~returnable(position.home)) >> card & 1
        if done_with or position.place_of(card) == place or not position.allows(card, place):
            continue
        position = position.after(card, place)
        kept.append((card, place))
    return kept if position.won else None


def _shortcuts(plan: list[Choice], first: int) -> Iterator[tuple[int, list[Choice]]]:
    """Shorter stretches that might replace `plan[first:end]`, each with its `end`."""
    card = plan[first][0]
    for second in range(first + 1, len(plan)):
        if plan[second][0] == card:
            between = plan[first + 1 : second]
            yield second + 1, between
            yield second + 1, [*between, plan[second]]
            yield second + 1, [plan[second], *between]
            return


def _walk(start: Position, plan: Sequence[Choice]) -> list[Position]:
    """The positions along a plan, as far as it is legal."""
    positions = [start]
    for card, place in plan:
        if not positions[-1].allows(card, place):
            break
        positions.append(positions[-1].after(card, place))
    return positions
