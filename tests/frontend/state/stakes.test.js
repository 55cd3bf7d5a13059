import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceArrows } from "../../../frontend/src/game/stakes.ts";
import { arrowsOf } from "../../../frontend/src/state/board.ts";
import { commentOnShow, lossOnShow, meterOf } from "../../../frontend/src/state/stakes.ts";
import { ANN, after, BO, joined, LIVE, roomChanged, stateAfter } from "./pages.js";

const moves = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((word) => ({ card: word.slice(0, 2), to: word.slice(3) }));

const told = (seq, verdict, safe, losing = "", unknown = "") => [
  { type: "verdict", seq, verdict },
  { type: "choices", seq, safe: moves(safe), losing: moves(losing), unknown: moves(unknown) },
];

const THIRD = stateAfter("6S-a 9C-b 2H-c");
const FOURTH = stateAfter("6S-a 9C-b 2H-c 6H-d");
const EXPLAIN = { type: "stakes_explained", explained: true };
const LOSS = {
  type: "losing_move",
  seq: 5,
  node: 3,
  at: 4,
  number: 4,
  board: THIRD.board,
  move: { card: "6H", to: "d" },
  instead: { card: "8S", to: "d" },
  certain: true,
};

const tense = (who = BO) => after(joined(who), THIRD, told(4, "winnable", "8S-d", "6H-d 8D-d"));
const lost = (who) => after(tense(who), FOURTH, told(5, "lost", ""), LOSS);
const drawn = (arrows) =>
  arrows.map(({ move, kind, markOnly }) => `${move.card}${markOnly ? "" : `-${move.to}`} ${kind}`);

test("the meter keeps the position before until the solver answers, unless the game has turned", () => {
  const moved = after(tense(), FOURTH);
  assert.deepEqual([meterOf(moved).counts.safe, meterOf(moved).outdated], [1, true]);
  assert.equal(meterOf(after(moved, { type: "verdict", seq: 5, verdict: "lost" })), null);
  assert.deepEqual([meterOf(lost()).counts.safe, meterOf(lost()).outdated], [0, false]);
});

test("a late joiner who rewinds gets each position's own counts, and a new deal has none", () => {
  const past = { type: "choice_history", game: "live", counts: [[2, 7, 1, 0]] };
  const page = after(joined(BO), { type: "strip", game: "live", spans: [[1, "winnable"]] }, past);
  assert.equal(meterOf(after(page, { type: "rewound", seq: 2 })).counts.safe, 7);
  assert.equal(meterOf(after(page, { type: "rewound", seq: 1 })), null);
  const dealt = { ...LIVE, game: "next", seq: 4, last: { ...LIVE.last, seq: 4, kind: "deal" } };
  assert.equal(meterOf(after(page, dealt, told(3, "winnable", "2H-c"), past)), null);
});

test("a move is commented on once, when its verdict is known", () => {
  const moved = after(tense(), stateAfter("6S-a 9C-b 2H-c 8S-d"));
  assert.equal(commentOnShow(moved), null);
  const found = after(moved, { type: "verdict", seq: 5, verdict: "winnable" });
  assert.equal(commentOnShow(found).text, "That was the only move that kept the win.");
  assert.equal(commentOnShow(after(tense(), FOURTH, told(5, "lost", ""))), null);
  assert.match(commentOnShow(lost()).text, /8♠ to cell d/);
});

test("the move that lost is drawn on its own board, and is over once the host has undone it", () => {
  const looking = after(lost(), EXPLAIN, { type: "rewound", seq: LOSS.at });
  assert.deepEqual(drawn(arrowsOf(looking)), ["6H-d losing", "8S-d safe"]);
  assert.equal(lossOnShow(looking).stillLost, true);
  const undone = [
    { ...THIRD, seq: 6, last: { ...THIRD.last, seq: 6 } },
    told(6, "winnable", "8S-d"),
  ];
  assert.equal(lossOnShow(after(looking, ...undone)).stillLost, false);
  assert.equal(lossOnShow(after(lost(), ...undone)), null);
});

test("nothing is shown to a host, with verdicts off or hidden, or on a copy", () => {
  const page = after(lost(), EXPLAIN);
  for (const quiet of [
    after(lost(ANN), EXPLAIN),
    after(page, roomChanged(page, { verdicts: false })),
    after(page, { type: "preferences_changed", preferences: { verdictHidden: true } }),
    after(page, { type: "trial_started" }),
  ]) {
    const shown = [meterOf, commentOnShow, lossOnShow, arrowsOf].map((select) => select(quiet));
    assert.deepEqual(shown, [null, null, null, []]);
  }
});

test("a card has one mark if its moves end alike, and otherwise an arrow for each", () => {
  const [, choices] = told(1, "winnable", "6S-a 6S-3 9C-2 2H-a", "9C-a", "TC-a");
  assert.deepEqual(drawn(choiceArrows(choices)), [
    "TC unknown",
    "9C-a losing",
    "6S safe",
    "9C-2 safe",
    "2H safe",
  ]);
  const arrows = drawn(arrowsOf(after(tense(), EXPLAIN)));
  assert.deepEqual(arrows, ["6H losing", "8D losing", "8S-d safe"]);
});
