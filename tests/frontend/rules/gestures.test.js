import assert from "node:assert/strict";
import { test } from "node:test";
import { klondikeBoard, pyramidBoard, spiderBoard, variants } from "../variants.js";

const { klondike, spider2: spider, pyramid } = variants;
const DRAW = { draw: true };

test("in Klondike one tap prefers a safe foundation, then a column, then any foundation", () => {
  const home = { H: 4, S: 2, C: 2, D: 1 };
  const board = klondikeBoard(["5H", "6S", "2D", "3C"], { home });
  assert.equal(klondike.oneTapMove(board, "2D").to, "h");
  assert.equal(klondike.oneTapMove(board, "5H").to, "2");
  assert.equal(klondike.oneTapMove(board, "3C").to, "h");
  assert.equal(klondike.doubleClickMove(board, "5H").to, "h");
});

test("in Klondike one tap takes a king to an empty column only if that uncovers something", () => {
  const board = klondikeBoard(["KS QH", "2D | KD"], { waste: "KC" });
  assert.equal(klondike.oneTapMove(board, "KS"), undefined);
  assert.equal(klondike.oneTapMove(board, "KD").to, "3");
  assert.equal(klondike.oneTapMove(board, "KC").to, "3");
});

test("two keys move the part of a run that fits, and never a face-down card that would", () => {
  const board = klondikeBoard(["TS | 9H 8S 7D", "9D", "JH"]);
  assert.deepEqual(klondike.moveBetween(board, "1", "2"), { card: "8S", to: "2" });
  assert.match(klondike.refusal(board, klondike.moveBetween(board, "1", "3")), /cannot go on/);
});

test("in Spider one tap prefers the longest run of its suit, then another suit, then a gap", () => {
  const targetAmong = (...columns) =>
    spider.oneTapMove(spiderBoard(["KH1 8S5 7S5", ...columns]), "8S5")?.to;
  assert.equal(targetAmong("9H1", "9S5", "TS6 9S6"), "4");
  assert.equal(targetAmong("", "TH1 9H1", "9H2"), "4");
  assert.equal(targetAmong("4H1"), "3");
  assert.equal(spider.oneTapMove(spiderBoard(["8S5 7S5"]), "8S5"), undefined);
});

test("in Pyramid a card is dropped on its partner, or from the stock on the waste to draw", () => {
  const board = pyramidBoard("2C 9H 4C", { stock: "5D", waste: "8S" });
  assert.deepEqual(pyramid.dropMove(board, "9H", "3"), { card: "9H", to: "4C" });
  assert.deepEqual(pyramid.dropMove(board, "5D", "w"), { card: "5D", to: "8S" });
  assert.deepEqual(pyramid.dropMove({ ...board, waste: ["7S"] }, "5D", "w"), DRAW);
});

test("in Pyramid one tap makes a card's only move, and leaves a choice of partners open", () => {
  const board = pyramidBoard("2C KH 4C", { stock: "9D", waste: "9S" });
  assert.deepEqual(pyramid.pileMove(board, "2"), { card: "KH", to: "h" });
  assert.deepEqual(pyramid.oneTapMove(board, "9S"), { card: "9S", to: "4C" });
  assert.equal(pyramid.oneTapMove(board, "4C"), undefined);
});
