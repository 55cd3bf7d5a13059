import assert from "node:assert/strict";
import { test } from "node:test";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { Authority, dealt, move, Tab } from "../fake-room.js";
import { CY, hello, raceFrames } from "../state/pages.js";

function sitDown(tab, id) {
  const room = tab.network.transports[0];
  const [race, changed] = raceFrames(tab.page, "running");
  room.deliver({ ...race, id, table: id }, { ...changed, room: { ...changed.room, race: id } });
  tab.wire.deliver(hello(CY, { host: CY }), dealt(7));
  return (standings) => room.deliver({ ...raceFrames(tab.page, "over", standings)[0], id });
}

test("a racer's moves go to their own table, whose socket goes with each race", () => {
  const tab = new Tab(new Authority(), { role: "watcher", who: CY });
  for (const id of ["first", "second", "third"]) {
    const end = sitDown(tab, id);
    tab.play(move("6S", "a"));
    assert.deepEqual([shownOf(tab.page).mode, tab.wire.sent.map(({ seq }) => seq)], ["race", [7]]);
    end("Di:out:3 Cy:out:1");
    assert.equal(shownOf(tab.page).mode, "podium");
  }
  const [room, ...tables] = tab.network.transports;
  assert.deepEqual([room.sent, tables.map(({ closed }) => closed)], [[], [true, true, true]]);
  assert.match(tab.errors[0], /too late to count/);
});

test("a winner keeps their table for a moment", () => {
  const tab = new Tab(new Authority(), { role: "watcher", who: CY });
  sitDown(tab, "race")("Cy:won@5 Di:out:1");
  assert.equal(shownOf(tab.page).mode, "race");
  tab.clock.pass(2500);
  assert.equal(shownOf(tab.page).mode, "podium");
});

test("an unsent line is held back when the browser has become somebody else", () => {
  const tab = new Tab(new Authority(), { role: "watcher" });
  tab.wire.drop();
  tab.client.chat.say("Mine");
  tab.who = CY;
  tab.reconnect();
  assert.deepEqual([tab.wire.sent, tab.page.chat.unsent.map(({ text }) => text)], [[], ["Mine"]]);
});
