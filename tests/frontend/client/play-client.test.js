import assert from "node:assert/strict";
import { test } from "node:test";
import { allows, isCertain } from "../../../frontend/src/state/play.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { Authority, dealt, move, Tab } from "../fake-room.js";

const [UNDO, REDO] = [{ type: "undo" }, { type: "redo" }];
const THREE = [move("6S", "a"), move("9C", "b"), move("2H", "c")];
const fetched = () => new Promise(setImmediate);

test("commands show at once, and are all sent before any is answered", () => {
  const tab = new Tab(new Authority());
  tab.play(...THREE, UNDO, UNDO, REDO);
  assert.equal(tab.cells, "6S 9C - -");
  const { sent } = tab.wire;
  assert.deepEqual(
    sent.map(({ seq, after }) => [seq, after]),
    sent.map((_, index) => [index + 1, sent[index - 1]?.id]),
  );
  const shown = new Set();
  tab.store.subscribe(() => shown.add(tab.cells));
  tab.exchange();
  assert.deepEqual([...shown], ["6S 9C - -"]);
  assert.deepEqual([tab.authority.state.seq, tab.stored], [7, []]);
});

test("a command whose ack was lost is one move on the next socket", () => {
  const tab = new Tab(new Authority());
  tab.play(...THREE);
  tab.authority.handle(tab.wire.sent[0]);
  tab.clock.pass(6000);
  assert.equal(tab.client.socket.status, "reconnecting");
  tab.greet();
  assert.equal(tab.cells, "6S 9C 2H -");
  tab.exchange();
  assert.deepEqual([tab.authority.state.seq, tab.refusals, tab.stored], [4, [], []]);
});

test("beats do not excuse a missing ack", () => {
  const tab = new Tab(new Authority());
  tab.play(THREE[0]);
  tab.clock.pass(5000);
  tab.wire.deliver({ type: "beat", seq: 1 });
  tab.clock.pass(1000);
  assert.equal(tab.network.transports.length, 2);
});

test("moves made offline outlive a reload", () => {
  const tab = new Tab(new Authority());
  tab.wire.drop();
  tab.play(...THREE);
  const reloaded = new Tab(tab.authority, { stored: tab.stored });
  assert.equal(reloaded.cells, "6S 9C 2H -");
  reloaded.exchange();
  assert.equal(tab.authority.state.seq, 4);
});

for (const error of ["unavailable", "rate_limited"]) {
  test(`a move that meets \`${error}\` is tried again, and so are those behind it`, () => {
    const tab = new Tab(new Authority());
    tab.play(...THREE);
    tab.wire.deliver({ type: "error", id: tab.wire.sent.shift().id, error, message: "Later." });
    tab.exchange();
    assert.deepEqual([tab.cells, tab.queue.delay], ["6S 9C 2H -", "Later."]);
    assert.equal(tab.authority.state.seq, 1);
    tab.clock.pass(600);
    tab.exchange();
    assert.deepEqual([tab.authority.state.seq, tab.refusals, tab.queue.delay], [4, [], ""]);
  });
}

test("a refusal puts back that move and those behind it, and sets them aside once", () => {
  const tab = new Tab(new Authority());
  tab.play(...THREE);
  tab.wire.deliver(...tab.authority.handle(tab.wire.sent.shift()));
  tab.wire.deliver({ type: "error", id: tab.wire.sent.shift().id, error: "limit_reached" });
  assert.equal(tab.cells, "6S - - -");
  tab.exchange();
  assert.deepEqual([tab.cells, tab.aside.length], ["6S - - -", 2]);
});

test("when two tabs move at once, the loser's whole queue is set aside", () => {
  const authority = new Authority();
  const [winner, loser] = [new Tab(authority), new Tab(authority)];
  winner.play(move("TC", "d"));
  loser.play(...THREE);
  winner.exchange();
  loser.exchange();
  assert.deepEqual([loser.cells, loser.aside.length], ["- - - TC", 3]);
  assert.equal(authority.state.seq, 2);
});

test("a host fetches the earlier moves, and until then leaves undo to the server", async () => {
  const first = new Tab(new Authority());
  first.play(...THREE);
  first.exchange();
  const tab = new Tab(first.authority);
  tab.play(UNDO, move("TC", "d"));
  assert.deepEqual([isCertain(tab.page.play), tab.wire.sent.length], [false, 1]);
  await fetched();
  assert.deepEqual([isCertain(tab.page.play), tab.cells, tab.fetches], [true, "6S 9C - -", 1]);
});

test("a watcher fetches nothing until asked, and then only what is missing", async () => {
  const host = new Tab(new Authority());
  const watcher = new Tab(host.authority, { role: "watcher" });
  host.play(...THREE);
  host.exchange();
  watcher.reconnect();
  await fetched();
  assert.deepEqual([watcher.cells, watcher.fetches], ["6S 9C 2H -", 0]);
  watcher.store.dispatch({ type: "tab_chosen", tab: "moves" });
  await fetched();
  assert.deepEqual(watcher.game.log.events, host.authority.events);
});

test("an older State is ignored, unless it follows a greeting", () => {
  const tab = new Tab(new Authority());
  tab.play(THREE[0]);
  tab.exchange();
  tab.wire.deliver(dealt());
  assert.equal(tab.cells, "6S - - -");
  tab.authority = new Authority();
  tab.reconnect();
  assert.equal(tab.cells, "- - - -");
});

test("nothing is played on a table that is about to be dealt again", () => {
  const tab = new Tab(new Authority());
  tab.play(THREE[0], { type: "deal" }, { type: "deal" }, THREE[1], UNDO);
  tab.exchange();
  assert.deepEqual([tab.game.state.game, tab.game.state.seq, tab.refusals], ["g3", 3, []]);
});

test("on a connection that fails in every way, each command is saved exactly once", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    let x = seed;
    const below = (n) => {
      x = (x * 48271) % 2147483647;
      return x % n;
    };
    const tab = new Tab(new Authority());
    let made = 0;
    const answer = (frames) => tab.wire.deliver(...(below(2) ? frames : frames.toReversed()));
    const happenings = [
      () => tab.wire.sent.length && answer(tab.authority.handle(tab.wire.sent.shift())),
      () => tab.clock.pass(below(400)),
      () => {
        const intent = [...THREE, UNDO, REDO, { type: "jump", node: 0 }][below(6)];
        if (!allows(tab.page.play, intent) || tab.cells.includes(intent.card)) return;
        if (intent.type === "redo" && !tab.game.log.complete) return;
        tab.play(intent);
        made++;
      },
    ];
    const mishaps = [
      () => answer([{ type: "error", id: tab.wire.sent.shift()?.id, error: "unavailable" }]),
      () => {
        for (const command of tab.wire.sent.slice(0, below(4))) tab.authority.handle(command);
        tab.reconnect();
      },
    ];
    for (let turn = 0; turn < 300; turn++) {
      (below(10) ? happenings[below(3)] : mishaps[below(2)])();
      await null;
    }
    await fetched();
    const expected = tab.game.state.board;
    tab.reconnect();
    tab.clock.pass(600);
    tab.exchange();
    assert.deepEqual([tab.authority.state.seq - 1, tab.refusals], [made, []], `seed ${seed}`);
    assert.deepEqual(tab.authority.state.board, expected, `seed ${seed}`);
  }
});

test("a rewind fetches what it lacks, counts the steps made meanwhile, and stays put", async () => {
  const host = new Tab(new Authority());
  host.play(...THREE);
  host.exchange();
  const watcher = new Tab(host.authority, { role: "watcher" });
  const shown = () => shownOf(watcher.page).state;
  for (const by of [-1, -1]) watcher.store.dispatch({ type: "stepped", by });
  assert.equal(shown().seq, 4);
  await fetched();
  host.play(UNDO);
  host.exchange();
  watcher.reconnect();
  assert.deepEqual([shown().board.cells, watcher.fetches], [["6S", null, null, null], 1]);
  watcher.store.dispatch({ type: "rewound", seq: 99 });
  assert.equal(shown().last.kind, "undo");
});
