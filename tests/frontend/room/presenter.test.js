import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Presenter } from "../../../frontend/src/room/lesson/presenter.js";

function presenting() {
  const [asked, refusals, pauses] = [[], [], []];
  const room = {
    hosting: true,
    socket: { status: "live" },
    on(_types, listener) {
      room.become = (status) => {
        room.socket.status = status;
        listener({ status });
      };
    },
    ask: ({ at }, id) => new Promise((resolve, reject) => asked.push({ at, id, resolve, reject })),
  };
  const pause = () => new Promise((resume) => pauses.push(resume));
  const presenter = new Presenter(room, (error) => refusals.push(error.message), pause);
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
  const { room, show, answer, sent, refusals } = presenting();
  show(1);
  room.become("reconnecting");
  await answer("No connection.");
  room.become("live");
  await answer("No such game.");
  assert.deepEqual([sent(), refusals], [[1, 1], ["No such game."]]);
});
