import assert from "node:assert/strict";
import test from "node:test";
import {
  clockOf,
  clockSet,
  readClock,
  ServerTime,
  timeToStop,
} from "../../../frontend/src/game/clock.ts";
import { writeTime } from "../../../frontend/src/rules/index.ts";
import { at } from "../races/races.js";

const RUNNING = clockOf({ reading: 5000, since: at(0), until: at(60) });

/** A page that is greeted when the server's time is `seconds`. */
function join(seconds, origin = 0) {
  const device = { now: origin };
  const time = new ServerTime(() => device.now);
  time.synchronize(at(seconds));
  return { device, time };
}

test("pages that join at different times read the same, whatever their own clocks say", () => {
  const [early, late] = [join(0, 1e12), join(14, -77)];
  early.device.now += 14_000;
  assert.deepEqual(
    [early, late].map(({ time }) => readClock(RUNNING, time.now)),
    [19_000, 19_000],
  );
});

test("it stops when the server's does", () => {
  const { device, time } = join(50);
  assert.equal(timeToStop(RUNNING, time.now), 10_000);
  device.now += 600_000;
  assert.deepEqual([readClock(RUNNING, time.now), timeToStop(RUNNING, time.now)], [65_000, 0]);
});

test("a time shows hours only when it has them", () => {
  assert.deepEqual([65_000, 3_665_000].map(writeTime), ["1:05", "1:01:05"]);
});

test("a later frame corrects for a greeting that came slowly, and a slow one changes nothing", () => {
  const { time } = join(0);
  time.synchronize(at(3));
  time.synchronize(at(1));
  assert.equal(readClock(RUNNING, time.now), 8000);
});

test("a host with no connection can stop it and run it", () => {
  const stopped = clockSet(15_000, false, 0);
  const running = clockSet(readClock(stopped, 600_000), true, 600_000);
  assert.equal(readClock(running, 602_000), 17_000);
});
