"""Every page and picture. The API's routes are in api/, and the socket's in realtime/routing.py."""

from django.urls import path

from games.web.api.root import api
from games.web.language import choose_language
from games.web.views import challenges, daily, home, races, rivals, rules
from games.web.views.files import pictures, transfer
from games.web.views.play import offline, replay
from games.web.views.players import device_links, history, recovery
from games.web.views.rooms import room

urlpatterns = [
    path("api/", api.urls),
    path("", home.home_page, name="home"),
    path("host/", home.host, name="host"),
    path("language/", choose_language),
    path("join/", home.join, name="join"),
    path("invitation/", room.current_invitation),
    path("r/<str:code>/", room.room_page, name="room"),
    path("r/<str:code>/offline/", room.room_page, {"offline_copy": True}),
    path("r/<str:code>/ask/", room.ask_to_enter, name="ask-to-enter"),
    path("r/<str:code>/overlay/", room.overlay_page, name="overlay"),
    path("r/<str:code>/qr.svg", room.qr_code, name="room-qr-code"),
    path("r/<str:code>/board.png", pictures.room_picture, name="room-picture"),
    path("g/<str:game_id>/", replay.replay_page, name="replay"),
    path("g/<str:game_id>/embed/", replay.embed_page, name="embed"),
    path("g/<str:game_id>/board.png", pictures.game_picture, name="game-picture"),
    path("g/<str:game_id>/replay.gif", pictures.game_animation, name="game-animation"),
    path("g/<str:game_id>/race/", rivals.race_game, name="race-game"),
    path("races/<str:race_id>/", races.race_page, name="race"),
    path("c/new/", challenges.new_challenge_page, name="new-challenge"),
    path("c/<str:challenge_id>/", challenges.challenge_page, name="challenge"),
    path("c/<str:challenge_id>/<int:number>/", challenges.round_page, name="round"),
    path("c/<str:challenge_id>/<int:number>/play/", challenges.attempt_page, name="attempt"),
    path("daily/", daily.daily_page, name="daily"),
    path("games/", history.my_games_page, name="my-games"),
    path("games/export/", transfer.export_page, name="export"),
    path("deals/<str:number>/", history.deal_page, name="deal"),
    path("deals/<int:number>/board.png", pictures.deal_picture, name="deal-picture"),
    path("carry/", device_links.offer_page, name="carry-offer"),
    path("carry/<str:token>/", device_links.device_link_page, name="carry"),
    path("me/", recovery.identity_page, name="identity"),
    path("recover/", recovery.recover_page, name="recover"),
    path("import/", transfer.import_page, name="import"),
    path("rules/", rules.rules_page, name="rules"),
    path("rules/<slug:name>/", rules.rules_page, name="game-rules"),
    path("offline/", offline.offline_page),
    path("service-worker.js", offline.service_worker),
]
