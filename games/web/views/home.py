"""The home page, and its two forms: hosting a game and finding a room."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from pydantic import TypeAdapter, ValidationError

from games import rules
from games.actions.play.commands import check_start
from games.actions.play.deal_choice import chosen_number
from games.actions.rooms.hosting import open_room
from games.identity.codes import read_room_code
from games.limits import quotas
from games.limits.definitions import public_lists_are_on
from games.models import Game, Room
from games.protocol import values
from games.protocol.daily import DealChoice
from games.protocol.refusals import Refusal, malformed, no_such_room
from games.queries.access import check_is_host
from games.queries.challenges.reading import challenges_of
from games.queries.daily import last_variant
from games.queries.play.games import get_game
from games.queries.players.history import rooms_of
from games.queries.rooms.reading import find_room, get_room
from games.rules.deal_tables import Difficulty
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.variant import AnyBoard
from games.web.identity import caller_for_write, caller_or_guest, known_caller
from games.web.links import absolute, client_address
from games.web.lookups import game_for_caller
from games.web.views.famous_deals import FAMOUS_DEALS, win_to_show
from games.web.views.parameters import event_asked_for, variant_named
from games.web.views.rooms.own_rooms import deal_into, room_to_reuse, unused_room
from games.wording import _

ROOMS_SHOWN = 4
CHALLENGES_SHOWN = 5

_BOARD: TypeAdapter[values.AnyBoard] = TypeAdapter(values.AnyBoard)
_CODE_IN_A_LINK = re.compile(r"/r/([^/?#\s]+)", re.IGNORECASE)
_CHALLENGE_LINK = re.compile(r"/c/([a-z0-9]{16})")
_DEVICE_LINK = re.compile(r"/carry/([A-Za-z0-9_-]+)")


@require_safe
@never_cache
def home_page(request: HttpRequest) -> HttpResponse:
    return _home(request)


@require_http_methods(["GET", "HEAD", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    """Opens a room on the typed `deal`, the position `at` of a `game`, or a random deal.

    A random deal may be of a `difficulty`.
    A position that was never played, such as one in a winning line, comes as a `board` in JSON.
    With `room`, it is dealt in that room of the caller's, and a game under way there must be named
    in `ends`. `own_room` stands for their most recent one. Otherwise it takes an unused room,
    unless the caller was offered one and declined.
    """
    if request.method != "POST":
        return redirect("home")
    typed = request.POST.get("deal", "").strip()
    variant = variant_named(request.POST.get("variant"))
    deal: int | None = None
    board: AnyBoard | None = None
    difficulty: Difficulty | None = None
    title: str | None = None
    if request.POST.get("board"):
        if "game" in request.POST:
            variant = get_game(request.POST["game"]).variant
        board = _read_board(request.POST["board"], variant)
    elif "game" in request.POST:
        game = game_for_caller(request, request.POST["game"])
        variant, deal, board = _position(game, request.POST.get("at"))
        title = (game.title or None) if deal or board == game.start else None
    elif typed:
        try:
            deal = rules.read_deal_number(typed)
        except rules.BadDeal as error:
            form = {"variant": variant, "reuse": request.POST.get("room", "")}
            return _home(request, 400, typed_deal=typed, deal_error=str(error), **form)
    elif asked := request.POST.get("difficulty"):
        difficulty = _read_difficulty(asked, variant)
    any_deal = "any_deal" in request.POST
    check_start(deal, board)
    if room := _room_to_deal_in(request):
        assert room.event
        if room.event.game.is_under_way and request.POST.get("ends") != room.event.game_id:
            return _ask_before_ending(request, room, room.event.game)
        choice = DealChoice(
            deal=deal,
            board=values.board_of(board) if board else None,
            board_title=title,
            difficulty=difficulty,
            any_deal=any_deal,
        )
        return redirect("room", deal_into(request, room, variant, choice))
    quotas.spend("rooms", client_address(request))
    room = open_room(
        caller_for_write(request),
        deal=deal,
        board=board,
        board_title=title,
        variant=variant,
        difficulty=difficulty,
        any_deal=any_deal,
    )
    return redirect("room", room.code)


def _room_to_deal_in(request: HttpRequest) -> Room | None:
    if code := request.POST.get("room"):
        room = get_room(code)
        check_is_host(room, known_caller(request))
        return room
    if "own_room" in request.POST:
        return room_to_reuse(request)
    return None if "room_offered" in request.POST else unused_room(request)


def _ask_before_ending(request: HttpRequest, room: Room, game: Game) -> HttpResponse:
    """Its form sends the same request again, with the answer."""
    answers = ("csrfmiddlewaretoken", "room", "own_room", "ends")
    fields = [(name, value) for name, value in request.POST.items() if name not in answers]
    return render(request, "end_game.html", {"room": room, "game": game, "fields": fields})


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """Takes a device's or a challenge's link as well, since an installed app has no address bar."""
    typed = request.GET.get("code", "")
    if device_link := _DEVICE_LINK.search(typed):
        return redirect("carry", device_link[1])
    if challenge_link := _CHALLENGE_LINK.search(typed):
        return redirect("challenge", challenge_link[1])
    in_link = _CODE_IN_A_LINK.search(typed)
    code = read_room_code(in_link[1] if in_link else typed)
    if code is None:
        error = _("A room code is the ten letters and digits that end the room's link.")
        return _home(request, 400, typed_code=typed, code_error=error)
    if find_room(code) is None:
        return _home(request, 404, typed_code=typed, code_error=no_such_room().message)
    return redirect("room", code)


def _home(request: HttpRequest, status: int = 200, **form: str) -> HttpResponse:
    visitor = caller_or_guest(request)
    person = visitor.id
    in_play = rooms_of(person).filter(event__game__status=Game.Status.PLAYING)
    context = {
        "rooms": rooms_of(person)[:ROOMS_SHOWN],
        "room_in_play": in_play.filter(event__game__nodes__gt=1).first() or in_play.first(),
        "own_room": room_to_reuse(request),
        "reuse": True,
        "challenges": [each for each in challenges_of(person) if each.to_play][:CHALLENGES_SHOWN],
        "daily_variant": VARIANTS[last_variant(person) or DEFAULT.name],
        "variants": VARIANTS.values(),
        "public_lists": public_lists_are_on(),
        "famous_deals": FAMOUS_DEALS,
        "famous_win": win_to_show(visitor),
        "url": absolute(request, "/"),
        "image": absolute(request, reverse("deal-picture", args=[1])),
    }
    return render(request, "home.html", context | form, status=status)


def _read_difficulty(difficulty: str, variant: str) -> Difficulty | None:
    try:
        choice = DealChoice.model_validate({"difficulty": difficulty})
    except ValidationError as error:
        raise malformed(error.errors()) from None
    chosen_number(choice, variant)
    return choice.difficulty


def _position(game: Game, at: str | None) -> tuple[str, int | None, AnyBoard | None]:
    """A numbered deal keeps its number only at its start: from anywhere else it is a new board."""
    try:
        event = event_asked_for(game, at, default=game.first_seq)
    except Refusal:
        raise Refusal("not_found", _("That game has no such position.")) from None
    if game.deal and event.node == 0:
        return game.variant, game.deal, None
    return game.variant, None, event.board


def _read_board(text: str, variant: str) -> AnyBoard:
    try:
        return _BOARD.validate_json(text).to_rules(variant)
    except (ValueError, Refusal):
        message = _("That board is not a %(game)s position.") % {"game": VARIANTS[variant].title}
        raise Refusal("bad_message", message) from None
