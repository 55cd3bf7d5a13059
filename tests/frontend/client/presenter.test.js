import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Presenter } from "../../../frontend/src/client/presenter.ts";

function presenting() {
  const [asked, refusals, pauses] = [[], [], []];
  const room = { connected: true };
  const presenter = new Presenter({
    ask: (command, id) =>
      new Promise((resolve, reject) => asked.push({ ...command, id, resolve, reject })),
    isConnected: () => room.connected,
    onRefused: (error) => refusals.push(error.message),
    pause: () => new Promise((resume) => pauses.push(resume)),
  });
  const show = (at) => presenter.show({ game: "g", at, moves: [] });
  async function answer(error) {
    if (error) asked.at(-1).reject(new Error(error));
    else asked.at(-1).resolve();
    pauses.pop()();
    await settle();
  }
  return { room, presenter, asked, refusals, show, answer, sent: () => asked.map(({ at }) => at) };
}

test("of a hundred quick steps only the first and the last are sent", async () => {
  const { show, answer, sent } = presenting();
  for (let at = 1; at <= 100; at++) show(at);
  await answer();
  await answer();
  assert.deepEqual(sent(), [1, 100]);
});

test("the echo of an earlier step does not pull the host back, but another tab does", async () => {
  const { presenter, asked, show, answer } = presenting();
  show(1);
  show(2);
  assert.ok(presenter.hasPassed({ request: "another tab" }));
  await answer();
  await answer();
  assert.ok(presenter.hasPassed({ request: asked[0].id }));
  assert.ok(!presenter.hasPassed({ request: asked[1].id }));
  assert.ok(!presenter.hasPassed({ request: "another tab" }));
});

test("a step made offline is sent on reconnecting, and a refused one is reported", async () => {
  const { room, presenter, show, answer, sent, refusals } = presenting();
  show(1);
  room.connected = false;
  await answer("No connection.");
  room.connected = true;
  presenter.resume();
  await answer("No such game.");
  assert.deepEqual([sent(), refusals], [[1, 1], ["No such game."]]);
});

test("a long line goes in parts, and then only by what differs from the one on show", async () => {
  const { presenter, asked, answer } = presenting();
  const line = (length) => ({ game: "g", at: 1, moves: Array(length).fill({ draw: true }) });
  presenter.show(line(230));
  for (let part = 0; part < 3; part++) await answer();
  for (const length of [231, 229]) {
    presenter.show(line(length));
    await answer();
  }
  presenter.hear({ ...line(140), request: "another tab" });
  presenter.show(line(150));
  assert.deepEqual(
    asked.map(({ keep, moves }) => `${keep}+${moves.length}`),
    ["0+80", "80+80", "160+70", "230+1", "229+0", "140+10"],
  );
});
