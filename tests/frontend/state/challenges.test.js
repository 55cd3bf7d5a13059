import assert from "node:assert/strict";
import { test } from "node:test";
import {
  nextRound,
  openChallenge,
  reduceChallenge,
  rowsOnShow,
} from "../../../frontend/src/state/challenges.ts";
import { endOfAttempt, roundOnShow } from "../../../frontend/src/state/challenges-attempt.ts";
import { gamesToReplay, openRound } from "../../../frontend/src/state/challenges-round.ts";
import { shouldRun } from "../../../frontend/src/state/clock.ts";
import { controlsOf } from "../../../frontend/src/state/controls.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { ANN, after, joined, LIVE, roomChanged, stateAfter } from "./pages.js";

const people = (count, fields) =>
  Array.from({ length: count }, (_each, index) => ({ person: `p${index}`, ...fields }));

test("an attempt under way is next, and then the open round that closes soonest", () => {
  const rounds = [
    { number: 1, attempt: { status: "won" } },
    { number: 2 },
    { number: 3, closed: true, closes_at: "2020-01-01T00:00:00Z" },
    { number: 4, closes_at: "2030-01-01T00:00:00Z" },
  ];
  const next = (rounds, removed = []) => nextRound(openChallenge({ rounds, removed }, ANN))?.number;
  assert.equal(next(rounds), 4);
  assert.equal(next(rounds.slice(0, 3)), 2);
  assert.equal(next([...rounds, { number: 5, closed: true, attempt: { status: "racing" } }]), 5);
  assert.equal(next(rounds, [ANN]), undefined);
});

test("a long grid shows its best rows and the reader's own, and more when asked", () => {
  const page = openChallenge({ standings: [...people(120), ANN] }, ANN);
  assert.deepEqual([rowsOnShow(page).length, rowsOnShow(page).at(-1)], [51, ANN]);
  assert.equal(rowsOnShow(reduceChallenge(page, { type: "more_rows_wanted" })).length, 101);
});

test("a round replays its best finished games with the reader's own, unless someone is playing", () => {
  const finished = { status: "won", game: "game" };
  const results = [...people(40, finished), { ...ANN, ...finished }];
  const round = { results, playing: [], shows_games: true };
  const { racers } = openRound(round, "ann").replay.race;
  assert.deepEqual([racers.length, racers.at(-1).person], [32, "ann"]);
  assert.equal(openRound({ ...round, playing: ["bo"] }, "ann").replay, null);
  assert.deepEqual(gamesToReplay({ round: { ...round, shows_games: false }, you: "ann" }), []);
});

const roundWith = (attempt) => ({ variant: "freecell", seconds: 60, attempt });
const attempting = () => ({ ...joined(ANN), attempt: { round: roundWith({ status: "racing" }) } });

test("an attempt has undo and a way to give up, but no hint, deal or stoppable clock", () => {
  const live_clock = { ...LIVE.live_clock, server_time: true };
  const page = after(attempting(), { ...LIVE, live_clock });
  const { undo, hint, "new-deal": deal, "race-give-up": giveUp } = controlsOf(page);
  assert.deepEqual([undo, giveUp, hint, deal], [true, true, undefined, undefined]);
  assert.deepEqual(
    [shownOf(page).movable, shouldRun(page), endOfAttempt(page)],
    [true, false, null],
  );
});

const won = stateAfter("6S-a 9C-b 2H-c", { status: "won" });
const ENDS = {
  "timed out": [{ type: "time_ran_out" }],
  out: [{ type: "round_read", round: roundWith({ status: "out" }) }],
  removed: [{ type: "round_read", round: roundWith(null) }],
  won: [{ type: "time_ran_out" }, won],
};
for (const [end, actions] of Object.entries(ENDS)) {
  test(`no card moves in an attempt that has ended as ${end}`, () => {
    const page = after(attempting(), actions);
    assert.deepEqual(
      [endOfAttempt(page), shownOf(page).movable, controlsOf(page).undo],
      [end, false, undefined],
    );
  });
}

test("a round's note goes with the game that was dealt from it", () => {
  const round = { game: LIVE.game, number: 1, note: "Aces first" };
  const page = after(joined(ANN), roomChanged(joined(ANN), { round }));
  assert.equal(roundOnShow(page), round);
  assert.equal(roundOnShow(after(page, { ...LIVE, game: "next", seq: 9 })), null);
});
