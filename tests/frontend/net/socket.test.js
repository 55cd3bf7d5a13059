import assert from "node:assert/strict";
import { test } from "node:test";
import { Requests } from "../../../frontend/src/net/requests.ts";
import { newId, RoomSocket } from "../../../frontend/src/net/socket.ts";
import { FakeClock, FakeNetwork } from "../fake-network.js";

const STATE = { type: "state", seq: 1 };
const BEAT = { type: "beat", seq: 1 };

function live() {
  const [clock, network, frames] = [new FakeClock(), new FakeNetwork(), []];
  const onFrame = (frame) => frames.push(frame);
  const socket = new RoomSocket({ open: network.open, clock, onFrame, onStatus() {} });
  assert.equal(socket.status, "connecting");
  network.newest.deliver(STATE);
  assert.equal(socket.status, "live");
  return { clock, network, socket, frames };
}

/** Drops the connection and gives the pause before the next attempt, to the nearest 10 ms. */
function pauseAfter({ clock, network }, code) {
  const [dropped, start] = [network.newest, clock.now()];
  dropped.drop(code);
  while (network.newest === dropped && clock.now() - start < 60_000) clock.pass(10);
  return clock.now() - start;
}

for (const code of [1000, 1006, 4000, 4001, 4003, 4499]) {
  test(`close code ${code} is followed by another connection`, () => {
    const rig = live();
    assert.ok(pauseAfter(rig, code) < 1000);
    assert.equal(rig.socket.status, "reconnecting");
    rig.network.newest.deliver(STATE);
    assert.equal(rig.socket.status, "live");
  });
}

for (const code of [4500, 4503, 4504]) {
  test(`close code ${code} is final, even when the tab wakes`, () => {
    const { clock, network, socket } = live();
    network.newest.drop(code);
    socket.wake();
    socket.reconnect();
    clock.pass(600_000);
    assert.deepEqual([socket.status, network.transports.length], ["closed", 1]);
  });
}

test("a locked room is tried again, and opens by itself once it is unlocked", () => {
  const rig = live();
  assert.deepEqual([pauseAfter(rig, 4505), pauseAfter(rig, 4505)], [5000, 5000]);
  assert.equal(rig.socket.status, "closed");
  rig.network.newest.deliver(STATE);
  assert.equal(rig.socket.status, "live");
});

test("pauses grow to a ceiling, and start again only after a connection has lasted", () => {
  const rig = live();
  const pauses = Array.from({ length: 9 }, () => pauseAfter(rig));
  assert.deepEqual(pauses, [640, 1030, 1640, 2630, 4200, 6720, 8000, 8000, 8000]);
  rig.network.newest.deliver(STATE);
  assert.equal(pauseAfter(rig), 8000);
  rig.network.newest.deliver(STATE, BEAT);
  assert.equal(pauseAfter(rig), 640);
});

test("a crowd does not come back all at once", () => {
  const [early, late] = [0, 0.999].map((chance) => {
    const rig = live();
    rig.clock.chance = chance;
    return pauseAfter(rig, 4000);
  });
  assert.deepEqual([early, late], [320, 960]);
});

test("a server with too many sockets is left alone for longer", () => {
  assert.ok(pauseAfter(live(), 4002) > 4000);
});

test("beats keep a quiet connection, and two missed beats end it", () => {
  const { clock, network, socket, frames } = live();
  const [first] = network.transports;
  for (let beat = 0; beat < 20; beat++) {
    clock.pass(5000);
    first.deliver(BEAT);
  }
  assert.equal(network.transports.length, 1);
  clock.pass(13_000);
  assert.deepEqual([socket.status, first.closed], ["reconnecting", true]);
  assert.equal(network.transports.length, 2);
  first.deliver({ type: "state", seq: 2 });
  assert.deepEqual(frames.at(-1), BEAT);
});

test("a connection that never opens is given up too", () => {
  const rig = live();
  pauseAfter(rig);
  rig.clock.pass(14_000);
  assert.equal(rig.network.transports.length, 3);
});

test("waking cuts a pause short", () => {
  const { network, socket } = live();
  network.newest.drop();
  socket.wake();
  socket.wake();
  assert.equal(network.transports.length, 2);
});

test("waking after a missed beat reconnects at once", () => {
  const { clock, network, socket } = live();
  clock.sleep(60_000);
  socket.wake();
  assert.deepEqual([socket.status, network.transports.length], ["reconnecting", 2]);
});

test("waking asks a connection that seems well, and keeps it only if it answers", () => {
  const { clock, network, socket } = live();
  socket.wake();
  network.newest.deliver({ type: "ack", id: network.newest.sent[0].id });
  clock.pass(3000);
  assert.equal(network.transports.length, 1);
  socket.wake();
  clock.pass(2000);
  assert.equal(network.transports.length, 2);
});

test("a request gets its own answer, or fails when the connection does", async () => {
  const sent = [];
  const requests = new Requests((command) => sent.push(command) <= 3);
  const asked = [1, 2, 3, 4].map(() => requests.ask({ type: "chat" }));
  requests.receive({ type: "error", id: sent[1].id, message: "Too long." });
  requests.receive({ type: "ack", id: sent[0].id });
  requests.disconnected();
  const reasons = (await Promise.allSettled(asked)).map(({ reason }) => reason?.message);
  assert.deepEqual(reasons.slice(0, 2), [undefined, "Too long."]);
  for (const reason of reasons.slice(2)) assert.match(reason, /no connection/);
});

test("ids are short and do not repeat", () => {
  const ids = new Set(Array.from({ length: 10_000 }, newId));
  assert.equal(ids.size, 10_000);
  assert.ok([...ids].every((id) => id.length <= 64));
});
