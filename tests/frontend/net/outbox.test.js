import assert from "node:assert/strict";
import { test } from "node:test";
import { Authority, move, Tab } from "../fake-room.js";

const FOUR = [move("6S", "a"), move("9C", "b"), move("2H", "c"), move("TC", "d")];

/** Answers the first command with a fault for a minute, and says how often it was sent. */
function keepFailing(tab) {
  let tries = 0;
  for (let turn = 0; turn < 100; turn++) {
    if (tab.wire.sent.length) {
      const { id } = tab.wire.sent.shift();
      tab.wire.deliver({ type: "error", id, error: "unavailable", message: "!", unexpected: true });
      tab.exchange();
      tries++;
    }
    tab.wire.deliver({ type: "beat", seq: 1 });
    tab.clock.pass(600);
  }
  return tries;
}

test("a move that has had no ack for a second is reported, whatever is played after it", () => {
  const tab = new Tab(new Authority());
  tab.play(FOUR[0]);
  tab.clock.pass(999);
  tab.play(FOUR[1]);
  let { delay } = tab.queue;
  assert.equal(delay, "");
  tab.store.subscribe(() => ({ delay } = tab.queue));
  tab.clock.pass(1);
  assert.match(delay, /not answered/);
  tab.exchange();
  assert.equal(delay, "");
});

test("all the moves that another tab overruled are set aside", () => {
  const authority = new Authority();
  const [winner, loser] = [new Tab(authority), new Tab(authority)];
  loser.wire.drop();
  loser.play(...FOUR);
  winner.play(move("TC", "a"));
  winner.exchange();
  loser.reconnect();
  loser.exchange();
  assert.deepEqual([loser.refusals, loser.aside.length, loser.stored], [[], 4, []]);
});

test("a host who comes back as a watcher sets aside the moves that were waiting", () => {
  const tab = new Tab(new Authority());
  tab.play(...FOUR);
  tab.role = "watcher";
  tab.reconnect();
  assert.deepEqual([tab.aside.length, tab.cells], [4, "- - - -"]);
});

test("moves are set aside when the room's link has gone", () => {
  const tab = new Tab(new Authority());
  tab.play(...FOUR);
  tab.wire.drop(4504);
  assert.deepEqual([tab.aside.length, tab.cells], [4, "- - - -"]);
});

test("a deal that no longer fits is refused, and not made later", () => {
  const authority = new Authority();
  const [winner, loser] = [new Tab(authority), new Tab(authority)];
  loser.play({ type: "deal" });
  winner.play(FOUR[0]);
  winner.exchange();
  loser.exchange();
  assert.deepEqual([loser.refusals, loser.aside], [["stale"], []]);
});

test("only a move that waits asks for lasting storage, and says how old it is", () => {
  const tab = new Tab(new Authority());
  tab.play(FOUR[0]);
  assert.equal(tab.wire.sent[0].age, undefined);
  tab.exchange();
  tab.clock.pass(2000);
  assert.equal(tab.persisted, false);
  tab.wire.drop();
  tab.play(FOUR[1]);
  tab.clock.pass(5000);
  tab.reconnect();
  assert.deepEqual([tab.persisted, tab.wire.sent[0].age], [true, 5000]);
});

test("a move that meets a fault three times is kept, and sent again only on request", () => {
  const tab = new Tab(new Authority());
  tab.play(...FOUR);
  assert.equal(keepFailing(tab), 3);
  assert.deepEqual([tab.queue.stopped, tab.stored.length], [true, 4]);
  tab.client.played.retry();
  tab.exchange();
  assert.deepEqual([tab.authority.state.seq, tab.refusals], [5, []]);
});

test("moves that the server cannot save can be taken back, and play goes on", () => {
  const tab = new Tab(new Authority());
  tab.play(...FOUR);
  keepFailing(tab);
  tab.client.played.withdraw();
  tab.play(FOUR[3]);
  tab.exchange();
  assert.deepEqual([tab.cells, tab.authority.state.seq], ["- - - TC", 2]);
});

test("withdrawing a deal keeps the moves before it", () => {
  const tab = new Tab(new Authority());
  tab.wire.drop();
  tab.play(FOUR[0], { type: "deal" });
  tab.client.played.withdraw();
  tab.play(FOUR[1]);
  tab.reconnect();
  tab.exchange();
  assert.deepEqual([tab.cells, tab.authority.state.seq, tab.refusals], ["6S 9C - -", 3, []]);
});
