"""Turning what a player asked to be dealt into a deal's number."""

import random

from games.protocol.daily import DealChoice
from games.protocol.refusals import Refusal
from games.queries.daily import check_begun
from games.rules.daily import daily_deal
from games.rules.deal_tables import graded_deals
from games.rules.registry import VARIANTS
from games.rules.shuffle import random_number
from games.wording import _


def chosen_number(choice: DealChoice, variant: str) -> int | None:
    """None for a board, and where any deal that can be won will do."""
    given = [choice.deal or choice.board, choice.daily, choice.difficulty]
    if sum(each is not None for each in given) > 1:
        raise Refusal("bad_message", _("Give only one of a deal, a board, a day and a difficulty."))
    if choice.daily:
        check_begun(choice.daily)
        return daily_deal(variant, choice.daily)
    if choice.difficulty:
        if deals := graded_deals(variant, choice.difficulty):
            return random.choice(deals)
        message = _("%(game)s has no easy, medium or hard deals.")
        raise Refusal("bad_message", message % {"game": VARIANTS[variant].title})
    return choice.deal or (random_number() if choice.any_deal and not choice.board else None)
