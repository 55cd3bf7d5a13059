import assert from "node:assert/strict";
import test from "node:test";
import { Stopwatch } from "../../../frontend/src/game/stopwatch.ts";
import { writeTime } from "../../../frontend/src/rules/index.ts";

const at = (seconds) => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds)).toISOString();
const RUNNING = { reading: 5000, since: at(0), until: at(60) };

/** A page that is greeted when the server's time is `seconds`. */
function join(seconds, origin = 0) {
  const device = { now: origin };
  const stopwatch = new Stopwatch(() => device.now);
  stopwatch.synchronize(at(seconds));
  stopwatch.follow(RUNNING);
  return { device, stopwatch };
}

test("pages that join at different times read the same, whatever their own clocks say", () => {
  const [early, late] = [join(0, 1e12), join(14, -77)];
  early.device.now += 14_000;
  assert.deepEqual([early.stopwatch.reading, late.stopwatch.reading], [19_000, 19_000]);
});

test("it stops when the server's does", () => {
  const { device, stopwatch } = join(50);
  assert.equal(stopwatch.remaining, 10_000);
  device.now += 600_000;
  assert.deepEqual([stopwatch.reading, stopwatch.remaining], [65_000, 0]);
});

test("a time shows hours only when it has them", () => {
  assert.deepEqual([65_000, 3_665_000].map(writeTime), ["1:05", "1:01:05"]);
});

test("a later frame corrects for a greeting that came slowly", () => {
  const { device, stopwatch } = join(0);
  stopwatch.follow({ reading: 8000, since: at(3), until: at(63) });
  device.now += 1000;
  assert.equal(stopwatch.reading, 9000);
});

test("a host with no connection can stop it and run it", () => {
  const { device, stopwatch } = join(10);
  stopwatch.set(false);
  device.now += 600_000;
  stopwatch.set(true);
  device.now += 2000;
  assert.equal(stopwatch.reading, 17_000);
});
