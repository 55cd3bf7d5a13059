from tests.other_browsers.page import Page


def test_a_watcher_loads_another_game_and_sees_a_card_turn_up(browser, server):
    player = server.player()
    code = player.create_room(deal=1)["code"]
    host = player.join(code)
    watcher = Page(browser, f"{server.url}/r/{code}/")
    watcher.find('#status[data-status="live"]')
    watcher.note_errors()
    host.play("deal", deal=1, variant="klondike")
    watcher.find('[data-card="JS"][data-down]')
    host.move("AS", "h")
    watcher.find('[data-card="JS"]:not([data-down]) .index')
    assert watcher.errors == []
