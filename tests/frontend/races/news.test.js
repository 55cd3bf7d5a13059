import assert from "node:assert/strict";
import test from "node:test";
import { RaceNews } from "../../../frontend/src/races/news.ts";
import { describeOutcome } from "../../../frontend/src/races/standings.ts";
import { raceOf } from "./races.js";

/** What Ann is told as the standings change, by the second. */
function told(first, changes) {
  const news = new RaceNews(raceOf(first), "ann");
  return Object.entries(changes).map(([second, standings]) =>
    news.next(raceOf(standings), second * 1000),
  );
}

test("a lead is told once, and a tie or a lead that is soon lost is not told", () => {
  const changes = { 1: "Bob:1 Ann:0", 2: "Ann:2 Bob:1", 3: "Bob:3 Ann:2", 20: "Bob:4 Ann:2" };
  const later = { 21: "Ann:4 Bob:4", 22: "Ann:5 Bob:4" };
  assert.deepEqual(told("Ann:0 Bob:0", { ...changes, ...later }).filter(Boolean), [
    "Bob takes the lead.",
    "You take the lead.",
  ]);
});

test("finishes that come together share a sentence, and none is left out", () => {
  const all = "Ann:won@61 Bob:won@62 Cy:won@62 Di:won@63 Ed:out:3";
  const changes = { 61: "Ann:won@61 Bob:9 Cy:9 Di:9 Ed:3", 63: all, 64: all, 67: all, 99: all };
  assert.deepEqual(told("Ann:9 Bob:9 Cy:9 Di:9 Ed:3", changes), [
    "You finished in 1:01.",
    undefined,
    "Bob and 2 others have finished.",
    "Ed is out.",
    undefined,
  ]);
});

test("a late joiner is not told what happened before", () => {
  const standings = "Bob:won@30 Cy:9 Di:out:1";
  assert.deepEqual(told(standings, { 40: standings }), [undefined]);
});

test("the outcome names one winner, a tie, or nobody", () => {
  const outcome = (standings) => describeOutcome(raceOf(standings), "ann");
  assert.equal(outcome("Ann:won@9 Bob:won@10"), "You won the race");
  assert.equal(outcome("Bob:out:5 Ann:out:4"), "Bob won the race");
  assert.equal(outcome("Bob:out:5 Ann:out:5"), "It’s a tie");
  assert.equal(outcome("Bob:out:0 Ann:out:0"), "Nobody sent a card home");
  assert.equal(outcome("Ann:out:5"), "Nobody won the race");
});

test("a race that runs out says so, and who was furthest", () => {
  const outcome = (standings) => describeOutcome(raceOf(standings, { timed_out: true }), "ann");
  assert.equal(outcome("Bob:out:5 Ann:out:4"), "Time is up. Bob was furthest");
  assert.equal(outcome("Ann:out:5"), "Time is up. You were furthest");
  assert.equal(outcome("Bob:won@9 Ann:out:4"), "Time is up. Bob won the race");
});
