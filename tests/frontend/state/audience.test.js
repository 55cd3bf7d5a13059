// Guesses, votes, the introduction, the featured table, and the panel that folds away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ranked } from "../../../frontend/src/races/standings.ts";
import { arrowsOf } from "../../../frontend/src/state/board.ts";
import {
  audienceLine,
  tickerShowsGuessing,
  voteOnShow,
} from "../../../frontend/src/state/guesses.ts";
import { introductionOf } from "../../../frontend/src/state/introduction.ts";
import { newsOf } from "../../../frontend/src/state/news.ts";
import { overlayArrows } from "../../../frontend/src/state/overlay.ts";
import { promptOf } from "../../../frontend/src/state/panel.ts";
import { initialOf } from "../../../frontend/src/state/people.ts";
import { lineToOffer } from "../../../frontend/src/state/private-board.ts";
import { featuredTable } from "../../../frontend/src/state/races.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { at } from "../races/races.js";
import {
  ANN,
  after,
  BO,
  CY,
  joined,
  LIVE,
  offersOf,
  raceFrames,
  stateAfter,
  tableOf,
} from "./pages.js";

const TWO = { card: "2H", to: "c" };
const guess = { type: "guess_sent", seq: LIVE.seq, move: TWO };
const labels = (arrows) => arrows.map((each) => `${each.move.card} ${each.initial ?? each.votes}`);

test("a guess shows at once, and goes when it is refused or the board changes", () => {
  const page = after(joined(BO), guess);
  assert.deepEqual(labels(arrowsOf(page)), ["2H B"]);
  assert.match(audienceLine(page), /^Your guess: 2♥/);
  for (const action of [{ type: "guess_failed" }, stateAfter("6S-a 9C-b 3D-c")]) {
    assert.deepEqual(arrowsOf(after(page, action)), []);
    assert.match(audienceLine(after(page, action)), /^Move a card to guess/);
  }
});

test("a guess stays when a crowd's other offers keep it out of the list", () => {
  const vote = { type: "vote", seq: LIVE.seq, offer: "unlisted" };
  const page = after(joined(BO), guess, vote, offersOf(["3Dc", CY, ANN]));
  assert.match(audienceLine(page), /^Your guess: 2♥/);
  assert.deepEqual(labels(arrowsOf(page)), ["3D 2", "2H B"]);
  assert.match(audienceLine(after(page, { ...vote, offer: null })), /^Move a card to guess/);
});

test("the cards take no guess while it could not be sent", () => {
  const offline = after(joined(BO), { type: "connection", status: "reconnecting" });
  for (const page of [offline, joined(BO, { advice: "off" }), joined({ ...BO, muted: true })]) {
    assert.equal(shownOf(page).movable, false);
    assert.ok(!audienceLine(page));
  }
  assert.equal(shownOf(joined(BO, { advice: "held" })).movable, true);
});

test("four arrows lead, and a watcher also sees their own", () => {
  const offers = offersOf(["3Dc", CY, ANN], ["6Hc", CY], ["8Cc", CY], ["TCc", CY], ["2Hc", BO]);
  const leading = ["3D 2", "6H C", "8C C", "TC C"];
  assert.deepEqual(labels(arrowsOf(after(joined(ANN), offers))), leading);
  const own = after(joined(BO), offers, { type: "vote", seq: LIVE.seq, offer: "2Hc" });
  assert.deepEqual(labels(arrowsOf(own)), [...leading, "2H B"]);
});

test("a hint hides no offer", () => {
  const hint = { type: "hint", seq: LIVE.seq, move: TWO };
  const page = after(joined(ANN), offersOf(["2Hc", BO, CY], ["3Dc", CY]), hint);
  const arrows = arrowsOf(page).map(({ kind, votes }) => `${kind} ${votes}`);
  assert.deepEqual(arrows, ["offer 1", "hint 2"]);
});

test("a count runs only for the position on the board, and its arrows carry their votes", () => {
  const offers = { ...offersOf(["3Dc", CY, ANN], ["2Hc", BO]), closes_at: at(10) };
  const page = after(joined(null, { vote_seconds: 10 }), offers);
  assert.deepEqual(voteOnShow(page), { seconds: 10, closesAt: at(10) });
  assert.deepEqual(labels(overlayArrows(page, new Set(["vote"]))), ["3D 2", "2H 1"]);
  assert.deepEqual(labels(overlayArrows(page, new Set(["offer"]))), ["3D 2"]);
  assert.equal(voteOnShow(after(page, stateAfter("6S-a 9C-b 3D-c"))).closesAt, null);
});

test("a watcher is told of a new point, and not of those that they came with", () => {
  const scored = (points) => ({ type: "guessers", scores: [{ ...BO, points }] });
  const told = (page, action) => newsOf(action, page, after(page, action)).map(({ text }) => text);
  assert.deepEqual(told(joined(BO), scored(2)), []);
  const page = after(joined(BO), scored(2));
  assert.deepEqual(told(page, scored(2)), []);
  assert.deepEqual(told(page, scored(3)), ["Right! You have 3 points."]);
});

test("a copy's line can be offered after the host has played on, if it is still legal", () => {
  const copy = after(joined(BO), { type: "trial_started" }, { type: "move_tried", move: TWO });
  assert.deepEqual(lineToOffer(copy.privateBoard, stateAfter("6S-a 9C-b 3D-d")), [TWO]);
  assert.equal(lineToOffer(copy.privateBoard, stateAfter("6S-a 9C-b 3D-c")), null);
});

test("an offer is no chat line", () => {
  const offered = { type: "suggestion", line: 1, ...CY, at: at(0), moves: [TWO] };
  assert.deepEqual(after(joined(BO), offered).chat.lines, []);
});

test("a watcher is introduced to each game once, and a host only on asking", () => {
  const knowing = (introduced) => ({ type: "preferences_changed", preferences: { introduced } });
  assert.match(introductionOf(after(joined(BO), knowing("spider"))).goal, /52 cards home/);
  assert.equal(introductionOf(after(joined(BO), knowing("spider freecell"))), null);
  assert.equal(introductionOf(joined(ANN)), null);
  const steps = [0, 1, 2].map((part) =>
    introductionOf(after(joined(ANN), { type: "part_explained", part })),
  );
  assert.deepEqual(
    steps.map(({ part, next }) => `${part.kinds} ${next}`),
    ["home 1", "column 2", "cell null"],
  );
});

test("the leader is featured, except for a while after another table is lost", () => {
  const watcher = joined(BO);
  const moves = (count) => Array.from({ length: count }, () => tableOf("cy", "6S-a"));
  const race = after(watcher, raceFrames(watcher, "running"), moves(1), tableOf("di", "2H-a"));
  const lost = { type: "race_verdict", race: "race", person: "di", verdict: "lost" };
  const featured = (...actions) => featuredTable(after(race, ...actions)).table.person;
  assert.equal(featured(), "cy");
  assert.equal(featured(lost, moves(14)), "di");
  assert.equal(featured(lost, moves(15), lost), "cy");
  assert.equal(featured(lost, { ...lost, verdict: "winnable" }), "cy");
  const hidden = {
    type: "preferences_changed",
    preferences: { introduced: "", verdictHidden: true },
  };
  assert.equal(featured(lost, hidden), "cy");
});

test("racers who are level share a place, but winners never do", () => {
  const racers = [520, 520, 90, 90, 0].map((score) => ({
    score,
    status: score > 500 ? "won" : "racing",
  }));
  assert.deepEqual(
    ranked(racers).map(({ place }) => place),
    [1, 2, 3, 3, 5],
  );
});

test("a host's panel is folded away while nobody is there, until they choose otherwise", () => {
  const crowd = (watchers) => ({ type: "crowd", watchers, host_online: true, people: [] });
  const alone = after(joined(ANN), crowd(0), { type: "wide_screen_found" });
  const isOpen = (...actions) => after(alone, ...actions).panel.open;
  const toggled = { type: "panel_toggled" };
  assert.deepEqual([isOpen(), isOpen(crowd(1)), isOpen(crowd(1), crowd(0))], [false, true, false]);
  assert.equal(isOpen(crowd(1), { type: "chat", line: 1, ...BO, at: at(0) }, crowd(0)), true);
  assert.deepEqual([isOpen(toggled, crowd(0)), isOpen(crowd(1), toggled, crowd(2))], [true, false]);
  const [pickUp, drop] = [true, false].map((holding) => ({ type: "hold_changed", holding }));
  assert.deepEqual([isOpen(pickUp, crowd(1)), isOpen(pickUp, crowd(1), drop)], [false, true]);
  assert.equal(isOpen(crowd(1), pickUp, crowd(0)), true);
});

test("a host is not asked for their name once friends have come", () => {
  assert.equal(promptOf(joined({ ...ANN, named: false })), null);
});

test("an initial is one whole character", () => {
  assert.deepEqual(["ann", "…élan", "李雷", "🙂", "ßa", ""].map(initialOf), [
    "A",
    "É",
    "李",
    "🙂",
    "S",
    "",
  ]);
});

test("a phone's one row has the visitor's guess, then unread chat, and then the call to guess", () => {
  const said = { type: "chat", line: 1, ...CY, at: at(0) };
  const guessing = (...actions) => tickerShowsGuessing(after(joined(BO), ...actions));
  const read = { type: "chat_read", lines: [1] };
  assert.deepEqual(
    [guessing(), guessing(said), guessing(said, guess), guessing(said, read)],
    [true, false, true, true],
  );
});
