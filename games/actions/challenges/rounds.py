"""Making a challenge, and adding rounds to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from django.utils import timezone

from games import activity
from games.actions.challenges.entrants import enter
from games.actions.challenges.locking import owned_challenge
from games.actions.play.commands import check_start
from games.actions.play.deal_choice import chosen_number, chosen_title, random_deals
from games.actions.players.locking import hold_players
from games.actions.players.profiles import get_or_create_player
from games.actions.text import clean_challenge_title, clean_note, clean_title
from games.actions.transactions import lock_rooms, raise_revisions, writing
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Challenge, Game, Player, Race, Racer, Round
from games.protocol.challenges import DEFAULT_SECONDS, NewRound
from games.protocol.daily import DealChoice
from games.protocol.refusals import Refusal
from games.queries.access import check_may_copy_game, check_not_locked_out
from games.queries.challenges.reading import rooms_dealt_from
from games.queries.play.clock import server_time
from games.queries.play.games import get_game
from games.queries.races.reading import get_race, read_race
from games.queries.races.snapshot import Entry
from games.rules.registry import DEFAULT
from games.wording import _

# The most that the database's column holds, which is 24 days.
_LONGEST_TIME = 2**31 - 1


@dataclass(frozen=True, slots=True)
class _Cards:
    variant: str
    deal: int | None
    packed_start: str = ""
    title: str = ""
    random: bool = False
    results: list[Entry] = field(default_factory=list)
    """The results that the round begins with, from the game or race that it was made of."""


def create_challenge(owner: Person, title: str, rounds: Sequence[NewRound]) -> Challenge:
    title = clean_challenge_title(title)
    if not rounds:
        raise Refusal("bad_message", _("A challenge needs at least one round."))
    _check_round_count(len(rounds))
    with writing():
        challenge = Challenge.objects.create(owner=get_or_create_player(owner), title=title)
        for number, new in enumerate(rounds, 1):
            _add(challenge, owner, number, new)
        activity.record_on_commit("challenge_made", by=owner.id, rounds=len(rounds))
    return challenge


def add_round(challenge_id: str, owner: Person, new: NewRound) -> None:
    with owned_challenge(challenge_id, owner) as challenge:
        get_or_create_player(owner)
        _check_round_count(number := challenge.rounds.count() + 1)
        _add(challenge, owner, number, new)
        challenge.active_at = timezone.now()
        challenge.save(update_fields=["active_at"])
        # A room that is going through the rounds shows how many there are.
        lock_rooms(showing := rooms_dealt_from(challenge.rounds.all()))
        raise_revisions(showing)


def _check_round_count(count: int) -> None:
    if count > (limit := limits().challenge_rounds):
        message = _("A challenge has at most %(limit)s rounds.")
        raise Refusal("limit_reached", message % {"limit": limit})


def _add(challenge: Challenge, owner: Person, number: int, new: NewRound) -> None:
    title, note = clean_title(new.title or ""), clean_note(new.note or "")
    cards = _cards(challenge, owner, new)
    if new.variant not in (None, cards.variant):
        raise Refusal("bad_message", _("Those cards are of another game. Leave `variant` out."))
    race = Race.objects.create(
        variant=cards.variant,
        deal=cards.deal,
        packed_start=cards.packed_start,
        random_deal=cards.random,
        seconds=new.seconds or DEFAULT_SECONDS,
    )
    Round.objects.create(
        race=race,
        challenge=challenge,
        number=number,
        title=title or cards.title,
        note=note,
        closes_at=new.closes_at,
    )
    if cards.results:
        enter(challenge, {result.person: result.name for result in cards.results})
        Racer.objects.bulk_create(_copy_of(result, race) for result in cards.results)


def _cards(challenge: Challenge, owner: Person, new: NewRound) -> _Cards:
    given = (new.deal, new.difficulty, new.board, new.game, new.race)
    if sum(each is not None for each in given) > 1:
        message = _("Give only one of a deal, a difficulty, a board, a game and a race.")
        raise Refusal("bad_message", message)
    if new.game is not None:
        return _cards_of_game(get_game(new.game), owner)
    if new.race is not None:
        return _cards_of_race(get_race(new.race), owner)
    if new.board:
        check_start(None, board := new.board.to_rules(new.variant))
        return _Cards(board.variant, None, board.pack(), chosen_title(None, board, owner.id))
    variant = new.variant or DEFAULT.name
    if deal := chosen_number(DealChoice(deal=new.deal, difficulty=new.difficulty), variant):
        return _Cards(variant, deal)
    people = [owner.id, *challenge.entrants.values_list("person", flat=True)]
    used = set(challenge.rounds.filter(race__variant=variant).values_list("race__deal", flat=True))
    deals = random_deals(variant, people, new.difficulty)
    return _Cards(variant, next(each for each in deals if each not in used), random=True)


def _cards_of_game(game: Game, owner: Person) -> _Cards:
    check_may_copy_game(game, owner)
    if game.status == Game.Status.PLAYING and not game.imported:
        raise Refusal("bad_message", _("That game is still in play. Finish it first."))
    check_start(None, game.start)
    cards = _Cards(game.variant, game.deal, "" if game.deal else game.packed_start, game.title)
    if not _is_own_result(game) or game.ended_at is None:
        return cards
    won = game.status == Game.Status.WON
    time = min(server_time(game, game.ended_at), _LONGEST_TIME) if won else None
    figures = (game.score, game.moves, time)
    result = Entry(owner.id, owner.name, "won" if won else "out", *figures, game.id, table=None)
    return replace(cards, results=[result])


def _is_own_result(game: Game) -> bool:
    """A move that the crowd voted for is advised, and comes from no command."""
    voted = game.events.filter(advised=True, command=None)
    return not (game.imported or game.assisted or game.nodes == 1 or voted.exists())


def _cards_of_race(race: Race, owner: Person) -> _Cards:
    snapshot, now = read_race(race), timezone.now()
    if snapshot.status(now) != "over":
        check_not_locked_out(race.room_id, owner)
        raise Refusal("bad_message", _("That race is not over yet."))
    if not snapshot.has_run(now):
        raise Refusal("bad_message", _("This race was called off."))
    return _Cards(race.variant, race.deal, race.packed_start, race.title, results=_results_of(race))


def _results_of(race: Race) -> list[Entry]:
    """A race's results, under today's ids and names. Two who have merged keep the better one."""
    players = Player.objects.filter(id__in=race.racers.values("person"))
    # Once they are held, none of them can be erased or merged between this and the copy.
    hold_players([each for each in chain(*players.values_list("id", "merged_into")) if each])
    present = {each.id: each.merged_into or each for each in players.select_related("merged_into")}
    results: dict[str, Entry] = {}
    snapshot = read_race(race)
    for racer in snapshot.standings(timezone.now()):
        result = snapshot.entries[racer.person]
        if player := present.get(result.person):
            result = replace(result, person=player.id, name=player.name)
        results.setdefault(result.person, result)
    return list(results.values())


def _copy_of(result: Entry, race: Race) -> Racer:
    return Racer(
        race=race,
        person=result.person,
        status=Racer.Status.WON if result.status == "won" else Racer.Status.OUT,
        score=result.score,
        moves=result.moves,
        time=result.time,
        earlier_game_id=result.game,
    )
