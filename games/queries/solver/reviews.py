"""A game's review, as far as it has got. It is put together from the stored findings."""

from typing import NamedTuple

from games.models import Event, Review
from games.protocol import values
from games.protocol import verdicts as protocol
from games.protocol.refusals import no_such_game
from games.queries.solver.findings import GameAnalysis, analysis_of, stored_solutions
from games.rules import Move
from games.rules.registry import variant_of
from games.solver.review import turns, way_to_a_win


class EncodedReview(NamedTuple):
    done: bool
    json: bytes


def is_started(game: str) -> bool:
    return Review.objects.filter(game_id=game).exists()


def encode_review(game: str) -> EncodedReview:
    review = review_of(game, analysis_of(game))
    return EncodedReview(review.done, review.model_dump_json(by_alias=True).encode())


def review_of(game: str, analysis: GameAnalysis) -> protocol.Review:
    if not analysis.positions:
        raise no_such_game()
    verdicts = analysis.verdicts()
    waiting = len(analysis.without(analysis.found))
    # While it runs, a gap between two verdicts is not yet a doubt.
    turned = [
        turn
        for turn in turns(analysis.parents, verdicts)
        if not waiting or (turn.is_certain and turn.last_winnable in analysis.found)
    ]
    reached_at = {event.node: event.seq for event in reversed(analysis.events)}
    lines = _winning_lines(game, analysis, {turn.last_winnable for turn in turned})
    losing = {turn.first_lost for turn in turned if turn.is_certain}
    return protocol.Review(
        done=not waiting,
        judged=len(analysis.positions) - waiting,
        total=len(analysis.positions),
        verdicts={str(node): verdicts[node] for node in sorted(verdicts)},
        losing_moves=[s.seq for s in analysis.events if s.kind == "move" and s.node in losing],
        turns=[
            protocol.LosingMove(
                seq=reached_at[turn.first_lost],
                earliest_seq=reached_at[turn.first_in_doubt],
                node=turn.last_winnable,
                line=lines[turn.last_winnable],
            )
            for turn in turned
        ],
    )


def _winning_lines(
    game: str, analysis: GameAnalysis, nodes: set[int]
) -> dict[int, list[values.Move]]:
    ways = {
        node: [node]
        if analysis.found.get(node) == "winnable"
        else way_to_a_win(analysis.parents, analysis.found, node)
        for node in nodes
    }
    found = stored_solutions(game, [way[-1] for way in ways.values()])
    if any(way[-1] not in found for way in ways.values()):
        raise no_such_game()
    lines = {}
    for node, (_first, *onward) in ways.items():
        moves = list(found[onward[-1] if onward else node].moves)
        if onward:
            moves = _by_way_of(game, analysis, node, onward, moves)
        lines[node] = [values.Move.of(move) for move in moves]
    return lines


def _by_way_of(
    game: str, analysis: GameAnalysis, node: int, onward: list[int], rest: list[Move]
) -> list[Move]:
    """Wins from a node that the solver gave up on: the player's own moves, then the solver's."""
    played = Event.objects.filter(game_id=game, opens_node=True, node__in=onward).order_by("node")
    board, line = analysis.positions[node].board, []
    rules = variant_of(board)
    # The line is played without autoplay, so each card that autoplay sent home takes a move.
    steps = [step for event in played for step in event.steps]
    while not board.won and (steps or rest):
        line.append(rules.move_of(steps) if steps else rest.pop(0))
        turn = rules.play(board, line[-1])
        board, steps = turn.board, steps[len(turn.steps) :]
    return line
