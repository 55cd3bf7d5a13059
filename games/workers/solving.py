"""The solver's job in a `Worker`. Packed text goes both ways, which costs the server least."""

import gc

from games.rules.moves import pack_moves, unpack_moves
from games.rules.registry import unpack_board
from games.solver import Budget, Lead, Verdict, solve


def solve_packed(board: str, budget: Budget, lead: tuple[str, str] | None) -> tuple[Verdict, str]:
    """Returns the verdict and its line. `lead` is a nearby board and a line that wins it."""
    # A search makes many objects and no cycles, so collecting would only cost time.
    gc.disable()
    unpacked_lead = lead and Lead(unpack_board(lead[0]), unpack_moves(lead[1]))
    solution = solve(unpack_board(board), budget, unpacked_lead)
    return solution.verdict, pack_moves(solution.moves)
