import assert from "node:assert/strict";
import { test } from "node:test";
import { describeGame, describeMoment, marksOf } from "../../../frontend/src/game/review-words.ts";
import { variantOf } from "../../../frontend/src/rules/index.ts";
import { findToShow } from "../../../frontend/src/state/lessons.ts";
import { openReplay, reduceReplay } from "../../../frontend/src/state/replay.ts";
import {
  boardToAnalyse,
  commentHere,
  countsBefore,
  findingsOf,
  judgedAt,
  lossAsked,
  momentTold,
  reviewArrows,
  tryOnShow,
} from "../../../frontend/src/state/review.ts";
import "../variants.js";
import { scriptedEvents } from "../scripted-game.js";
import { after, BO, joined, presenting, savedReplay } from "./pages.js";

const GAME = { id: "saved", variant: "freecell", deal: 1, status: "unfinished" };
const move = (card, to) => ({ card, to });
const counts = (safe, losing) => ({ safe, losing, unknown: 0 });
const doing = (replay, ...actions) => actions.reduce(reduceReplay, replay);
const at = (index) => ({ type: "sought", index });
const tried = (card, to) => ({ type: "move_tried", move: move(card, to) });
const answered = (fields) => ({
  type: "review_answered",
  answer: { done: true, verdicts: {}, choices: {}, turns: [], detours: [], best: null, ...fields },
});
const analysed = (replay, verdict, choices = {}) =>
  doing(replay, {
    type: "analysis_answered",
    board: boardToAnalyse(replay),
    analysis: { verdict, safe: [], losing: [], unknown: [], ...choices },
  });
const sentence = (replay, moment = momentTold(replay)) =>
  describeMoment(replay.stepper.log, moment, countsBefore(replay, moment));

/** Its third move lost, where so many choices were safe and losing. */
const loss = (safe, losing) =>
  answered({
    verdicts: ["winnable", "winnable", "winnable", "lost"],
    choices: { 2: counts(safe, losing) },
    turns: [{ seq: 4, node: 2, line: [move("3D", "a")] }],
  });

test("a sloppy win has its longest detour, its hardest find and its longest think", () => {
  const events = scriptedEvents("6S-a 6S-b 6S-c 9C-a 9C-b 2H-a 6H-d");
  events[7].clock = events[6].clock + 65_000;
  const review = answered({
    verdicts: Array(8).fill("winnable"),
    choices: { 5: counts(1, 8), 6: counts(9, 0) },
    detours: [
      { from: 0, to: 3, moves: [move("6S", "a")] },
      { from: 4, to: 5, moves: [] },
    ],
    best: [move("3D", "a"), move("2C", "b")],
  });
  const replay = doing(openReplay(GAME, events), review);
  const { key, moments } = findingsOf(replay);
  assert.deepEqual(
    key.map((moment) => sentence(replay, moment)),
    [
      "Moves 1 to 3 went the long way: 1 move gets there too.",
      "Move 6, 2♥ to cell a, was well found. 1 of 9 moves was safe.",
      "Move 7, 6♥ to cell d, took the longest: 1:05. Every move was safe.",
    ],
  );
  assert.equal(sentence(doing(replay, at(5))), "Move 5, 9♣ to cell b, changed nothing.");
  assert.deepEqual([...marksOf(moments).keys()], [1, 2, 3, 5, 6]);
  assert.equal(commentHere(doing(replay, at(6))).text, "That was the only move that kept the win.");
  assert.equal(
    describeGame(replay.stepper.log, review.answer),
    "No win after 7 moves. The best line we know wins in 2 moves.",
  );
});

test("the best line is played and counted with its autoplay, and needs no analysis", () => {
  const best = [move("3D", "a"), { ...move("2C", "b"), autoplay: true }];
  const reviewed = doing(savedReplay(), answered({ best }));
  const [event] = reviewed.stepper.log.events;
  const replay = doing(reviewed, { type: "line_started", event, moves: best, index: 2 });
  const { board, moves } = replay.stepper.position;
  assert.deepEqual([moves, board.foundations.C], [2, 2]);
  assert.deepEqual([judgedAt(replay).verdict, boardToAnalyse(replay)], ["winnable", undefined]);
});

test("a better move is asked for only where a guess would probably lose", () => {
  const easy = doing(savedReplay(), loss(9, 1), at(2));
  assert.equal(lossAsked(easy), undefined);
  assert.match(sentence(easy), /lost the game\. 9 of 10 moves were safe\.$/);
  assert.ok(lossAsked(doing(savedReplay(), loss(2, 8), at(2))));
});

test("a try is judged, and one that changes nothing is no answer", () => {
  const asked = doing(savedReplay(), loss(2, 8), at(2));
  const answerTo = (...words) => tryOnShow(doing(asked, tried(...words))).answer;
  assert.deepEqual(
    [answerTo("3D", "a"), answerTo("6H", "b"), answerTo("TC", "a"), answerTo("6S", "a")],
    ["winnable", "lost", "idle", undefined],
  );
  const judged = analysed(doing(asked, tried("6S", "a")), "winnable", { safe: [move("9C", "b")] });
  assert.deepEqual([tryOnShow(judged).answer, reviewArrows(judged)], ["winnable", []]);
});

test("the choices before a loss that was taken back are asked for", () => {
  const turns = [{ seq: 2, node: 0, line: [] }];
  const replay = doing(openReplay(GAME, scriptedEvents("6S-a undo 9C-a")), answered({ turns }));
  assert.equal(
    sentence(analysed(replay, "winnable", { safe: [move("9C", "a")], losing: [move("6S", "a")] })),
    "Move 1, 6♠ to cell a, would have lost, but it was taken back. 1 of 2 moves was safe.",
  );
});

test("a Klondike review names a card that is face down at the deal", () => {
  const variant = variantOf({ variant: "klondike" });
  const [deal] = scriptedEvents("");
  const events = [{ ...deal, board: variant.deal(1) }];
  const hidden = variant.faceDownCards(events[0].board);
  let moved;
  while (!moved) {
    const { board, node } = events.at(-1);
    const moves = variant.piles.flatMap((to) => hidden.map((card) => move(card, to)));
    moved = moves.find((each) => !variant.refusal(board, each));
    const turn = variant.play(board, moved ?? { draw: true });
    const place = { node: node + 1, parent: node, moves: node + 1, seq: node + 2 };
    events.push({ ...deal, ...turn, ...place, kind: "move" });
  }
  const turns = [{ seq: events.length, node: events.length - 2, line: [] }];
  const replay = doing(openReplay({ variant: "klondike" }, events), answered({ turns }));
  assert.ok(sentence(replay).includes(variant.describeMove(events.at(-2).board, moved)));
});

test("any position can be played on, with its verdict and its safe moves", () => {
  assert.equal(boardToAnalyse(savedReplay()), undefined);
  const own = doing(savedReplay(), at(1), tried("6S", "a"));
  const judged = analysed(own, "winnable", { safe: [move("9C", "b")] });
  assert.deepEqual(judgedAt(judged), { verdict: "winnable", counts: counts(1, 0) });
  assert.equal(reviewArrows(judged)[0].kind, "safe");
  assert.equal(boardToAnalyse(judged), undefined);
  assert.deepEqual(reviewArrows(doing(judged, { type: "line_left" })), []);

  const refused = doing(own, { type: "analysis_failed", problem: "Busy" });
  assert.equal(boardToAnalyse(refused), undefined);
  assert.ok(boardToAnalyse(doing(refused, { type: "analysis_retried" })));
});

test("one's own game in play is not analysed until the solver has been let in", () => {
  const game = { ...GAME, status: "playing", mine: true, assisted: false };
  const replay = doing(openReplay(game, scriptedEvents("")), tried("6S", "a"));
  assert.equal(boardToAnalyse(replay), undefined);
  assert.ok(boardToAnalyse(doing(replay, answered({}))));
});

test("a watcher's find is an arrow while the host shows that position, and words after", () => {
  const inReview = (action) => ({ type: "in_review", game: "saved", action });
  const trying = (room, ...words) =>
    after(
      joined(BO, room),
      presenting(3),
      { type: "presented_game_loaded", replay: savedReplay() },
      [loss(2, 8), tried(...words)].map(inReview),
    );
  const found = trying({}, "3D", "a");
  assert.deepEqual(findToShow(found), { mark: move("3D", "a"), move: "3♦ to cell a", number: 3 });
  assert.equal(findToShow(after(found, presenting(2))).mark, undefined);
  assert.equal(findToShow(trying({}, "6H", "b")), undefined);
  for (const advice of ["held", "off"]) {
    assert.equal(findToShow(trying({ advice }, "3D", "a")), undefined);
  }
});
