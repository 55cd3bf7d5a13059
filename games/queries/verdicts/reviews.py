"""A game's review, as far as it has got. It is put together from the stored verdicts."""

from typing import NamedTuple

from games.models import Event, Finding, Review
from games.protocol import values, verdicts
from games.protocol.frames import LosingMoveGiven
from games.protocol.refusals import no_such_game
from games.queries.verdicts.positions import (
    GameVerdicts,
    NodePosition,
    stored_verdicts,
    verdicts_of,
)
from games.rules import Move
from games.rules.moves import unpack_steps
from games.rules.registry import variant_of
from games.solver import Verdict
from games.solver.choices import Choices, with_played_move
from games.solver.review import losing_moves, way_to_a_win
from games.workers.solving import PackedLine, wins_to_try


class EncodedReview(NamedTuple):
    done: bool
    json: bytes


def is_started(game: str) -> bool:
    return Review.objects.filter(game_id=game).exists()


def encode_review(game: str) -> EncodedReview:
    review = review_of(game, verdicts_of(game))
    return EncodedReview(review.done, review.model_dump_json(by_alias=True).encode())


def review_of(game: str, tree: GameVerdicts) -> verdicts.Review:
    if not tree.positions:
        raise no_such_game()
    by_node, line = tree.verdicts(), tree.final_line()
    waiting = len(tree.without(tree.found))
    # While it runs, a gap between two verdicts is not yet a doubt.
    losses = [
        loss
        for loss in losing_moves(tree.parents, by_node)
        if not waiting or (loss.is_certain and loss.last_winnable in tree.found)
    ]
    reached_at = {event.node: event.seq for event in reversed(tree.events)}
    lines = _winning_lines(game, tree, {loss.last_winnable for loss in losses})
    losing = {loss.first_lost for loss in losses if loss.is_certain}
    choices, shortcuts = _choices_along(game, tree, by_node), _shortcuts(game, line[-1])
    left = waiting + len(line) - len(choices) + (shortcuts is None)
    return verdicts.Review(
        done=not left,
        progress=1 - left / (len(tree.positions) + len(line) + 1),
        judged=len(tree.positions) - waiting,
        total=len(tree.positions),
        verdicts={str(node): by_node[node] for node in sorted(by_node)},
        losing_moves=[e.seq for e in tree.events if e.kind == "move" and e.node in losing],
        turns=[
            verdicts.LosingMove(
                seq=reached_at[loss.first_lost],
                earliest_seq=reached_at[loss.first_in_doubt],
                node=loss.last_winnable,
                line=lines[loss.last_winnable],
            )
            for loss in losses
        ],
        choices={
            str(node): verdicts.ChoiceCounts(
                safe=len(each.safe), losing=len(each.losing), unknown=len(each.unknown)
            )
            for node, each in choices.items()
            if each != Choices()
        },
        detours=shortcuts.detours if shortcuts else [],
        best=shortcuts.best if shortcuts else None,
    )


def line_to_shorten(game: str) -> PackedLine | None:
    """Gives the final line, unless its shorter ways are stored."""
    tree = verdicts_of(game)
    nodes = tree.final_line()
    if not nodes or Review.objects.filter(game_id=game, last_node=nodes[-1]).exists():
        return None
    winnable = [done for done, node in enumerate(nodes) if tree.found.get(node) == "winnable"]
    tried = wins_to_try(winnable)
    found, steps = stored_verdicts(game, [nodes[done] for done in tried]), _steps_by_node(game)
    if not steps or len(found) < len(tried):
        raise no_such_game()
    wins = {done: found[nodes[done]].packed_line for done in tried}
    start = tree.positions[nodes[0]].packed_board
    return PackedLine(start, nodes, [steps[node] for node in nodes[1:]], wins)


def positions_without_choices(game: str) -> list[NodePosition]:
    """Lists those of the final line."""
    tree, judged = verdicts_of(game), _packed_choices(game)
    return [tree.positions[node] for node in tree.final_line() if node not in judged]


def losing_move_to(
    position: NodePosition, instead: values.Move | None, verdict: Verdict
) -> LosingMoveGiven:
    """Describes the move that led from a winnable position to this one, which has that verdict."""
    nodes = [position.parent, position.node]
    opened = Event.objects.filter(game_id=position.game, opens_node=True, node__in=nodes)
    if len(events := list(opened.order_by("node"))) < len(nodes):
        raise no_such_game()
    before, after = events
    return LosingMoveGiven(
        seq=after.seq,
        node=before.node,
        at=before.seq,
        number=after.moves,
        board=values.board_of(before.board),
        move=values.Move.of(variant_of(before.board).move_of(after.steps)),
        instead=instead,
        certain=verdict == "lost",
    )


def _shortcuts(game: str, last_node: int) -> verdicts.Shortcuts | None:
    review = Review.objects.filter(game_id=game, last_node=last_node).first()
    return verdicts.Shortcuts.model_validate_json(review.shortcuts) if review else None


def _packed_choices(game: str) -> dict[int, str]:
    judged = Finding.objects.filter(game_id=game).exclude(packed_choices="")
    return dict(judged.values_list("node", "packed_choices"))


def _steps_by_node(game: str) -> dict[int, str]:
    opened = Event.objects.filter(game_id=game, opens_node=True)
    return dict(opened.values_list("node", "packed_steps"))


def _choices_along(
    game: str, tree: GameVerdicts, by_node: dict[int, Verdict]
) -> dict[int, Choices]:
    """What the game went on to show decides choices that their own search could not."""
    line, packed = tree.final_line(), _packed_choices(game)
    choices = {node: Choices.unpack(packed[node]) for node in line if node in packed}
    undecided = {node for node, each in choices.items() if each.unknown}
    steps = _steps_by_node(game) if undecided else {}
    for node, after in zip(line, [*line[1:], None], strict=True):
        if node in undecided and by_node.get(node) == "lost":
            choices[node] = Choices(losing=choices[node].losing + choices[node].unknown)
        elif node in undecided and after in steps and after in by_node:
            board, played = tree.positions[node].board, unpack_steps(steps[after])
            choices[node] = with_played_move(board, choices[node], played, by_node[after])
    return choices


def _winning_lines(game: str, tree: GameVerdicts, nodes: set[int]) -> dict[int, list[values.Move]]:
    ways = {
        node: [node]
        if tree.found.get(node) == "winnable"
        else way_to_a_win(tree.parents, tree.found, node)
        for node in nodes
    }
    found = stored_verdicts(game, [way[-1] for way in ways.values()])
    if any(way[-1] not in found for way in ways.values()):
        raise no_such_game()
    lines = {}
    for node, (_first, *onward) in ways.items():
        moves = list(found[onward[-1] if onward else node].moves)
        if onward:
            moves = _by_way_of(game, tree, node, onward, moves)
        lines[node] = [values.Move.of(move) for move in moves]
    return lines


def _by_way_of(
    game: str, tree: GameVerdicts, node: int, onward: list[int], rest: list[Move]
) -> list[Move]:
    """Wins from a node that the solver gave up on: the player's own moves, then the solver's."""
    played = Event.objects.filter(game_id=game, opens_node=True, node__in=onward).order_by("node")
    board, line = tree.positions[node].board, []
    rules = variant_of(board)
    # The line is played without autoplay, so each card that autoplay sent home takes a move.
    steps = [step for event in played for step in event.steps]
    while not board.won and (steps or rest):
        line.append(rules.move_of(steps) if steps else rest.pop(0))
        turn = rules.play(board, line[-1])
        board, steps = turn.board, steps[len(turn.steps) :]
    return line
