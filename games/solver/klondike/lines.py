"""Between plans and the moves of the rules, which add the draws and choose the columns."""

from collections.abc import Iterator, Sequence

from games import rules
from games.rules import Card, Move, Pile
from games.rules.cards import KING, builds_on, rank
from games.rules.klondike.autoplay import play
from games.rules.klondike.board import COLUMNS, Board
from games.rules.moves import DRAW
from games.solver.klondike.deck import HOME, NAMES, NUMBER, TABLE
from games.solver.klondike.position import Position
from games.solver.search import Placement


def line_of(board: Board, plan: Sequence[Placement]) -> tuple[Move, ...]:
    """Every move of a winning plan, up to where the game finishes itself.

    Each is played through the rules, so a line that does not win cannot leave here.
    """
    position = Position.of(board)
    steps = list(_with_safe_moves(position, plan))
    line: list[Move] = []
    while not board.won:
        card, place = steps.pop(_nearest(board, position, steps))
        position = position.moved(card, place)
        name = NAMES[card]
        moves = [DRAW] * _draws(board).get(name, 0) + _uncovering(board, name, place)
        for move in [*moves, Move(name, rules.HOME if place == HOME else _column_for(board, name))]:
            line.append(move)
            board = play(board, move).board
    return tuple(line)


def plan_of(board: Board, line: Sequence[Move]) -> list[Placement]:
    """Leaves out the draws and the moves between siblings, and adds the finish."""
    plan = []
    for move in line:
        turn = play(board, move)
        if move != DRAW:
            source = turn.steps[0].source
            if move.to == rules.HOME:
                plan += [(NUMBER[s.cards[0]], HOME) for s in turn.steps if s.to == rules.HOME]
            elif source not in COLUMNS or board.face_up(source)[0] == move.card:
                plan.append((NUMBER[move.card], TABLE))
        board = turn.board
    return plan


def rest_of(board: Board, line: Sequence[Move], reached: Board) -> tuple[Move, ...]:
    """The moves that remain after `reached`, if the line passes through it and wins."""
    rest: Sequence[Move] = ()
    for done, move in enumerate(line):
        if board == reached:
            rest = line[done:]
        board = play(board, move).board
    return tuple(rest) if board.won else ()


def _with_safe_moves(position: Position, plan: Sequence[Placement]) -> Iterator[Placement]:
    placements = iter(plan)
    while not position.won:
        safe = position.safe_card()
        placement = next(placements) if safe is None else (safe, HOME)
        position = position.moved(*placement)
        yield placement


def _nearest(board: Board, position: Position, steps: list[Placement]) -> int:
    """The index of the step that takes the fewest draws, of those that can be played first."""
    draws = _draws(board)
    cost = [draws.get(NAMES[card], 0) for card, _ in steps]
    for _, index in sorted((cost[at], at) for at in range(len(steps)) if cost[at] < cost[0]):
        # A card that came back early would be sent home again by autoplay.
        comes_back = position.home >> steps[index][0] & 1
        if not comes_back and _wins(position, [steps[index], *steps[:index], *steps[index + 1 :]]):
            return index
    return 0


def _wins(position: Position, steps: list[Placement]) -> bool:
    for step in steps:
        if not position.allows(*step):
            return False
        position = position.moved(*step)
    return position.won


def _draws(board: Board) -> dict[Card, int]:
    """For each card that draws can bring to the top of the waste, how many it takes."""
    cards, drawn = (*board.waste, *reversed(board.stock)), len(board.waste)
    draws: dict[Card, int] = {}
    for count in range(2 * len(cards) // board.cards_drawn + 4):
        if drawn:
            draws.setdefault(cards[drawn - 1], count)
        drawn = 0 if drawn == len(cards) else min(drawn + board.cards_drawn, len(cards))
    return draws


def _uncovering(board: Board, card: Card, place: int) -> list[Move]:
    """Moves whatever lies on a card that is going home onto its sibling."""
    pile = board.column_of(card)
    if place != HOME or pile is None or board.column(pile)[-1] == card:
        return []
    above = board.column(pile)[board.column(pile).index(card) + 1]
    return [Move(above, _column_for(board, above))]


def _column_for(board: Board, card: Card) -> Pile:
    return next(
        pile
        for pile, column in zip(COLUMNS, board.columns, strict=True)
        if (builds_on(card, column[-1]) if column else rank(card) == KING)
    )
