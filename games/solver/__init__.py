"""Decides whether a board can be won, with the standard library and the rules alone.

>>> from games.rules import deal
>>> solve(deal(1)).verdict
'winnable'
"""

from games.solver.search import Budget
from games.solver.verdicts import Lead, Solution, Verdict, solve

__all__ = ["Budget", "Lead", "Solution", "Verdict", "solve"]
