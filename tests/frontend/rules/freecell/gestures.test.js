import assert from "node:assert/strict";
import { test } from "node:test";
import { gestures } from "../../../../frontend/src/rules/freecell/gestures.ts";
import { boardOf } from "../../boards.js";

const doubleClickTarget = (board, card) => gestures.doubleClickMove(board, card)?.to;
const oneTapTarget = (board, card) => gestures.oneTapMove(board, card)?.to;
const cardBetween = (board, from, to) => gestures.moveBetween(board, from, to).card;
const FULL = "QC QD QH QS";

test("a double click goes home, even where that is not safe", () => {
  assert.equal(doubleClickTarget(boardOf(["5H", "6S"], { home: { H: 4 } }), "5H"), "h");
});

test("a double click goes to the first free cell when it cannot go home", () => {
  assert.equal(doubleClickTarget(boardOf(["5H", "6S"], { cells: "QC - QD -" }), "5H"), "b");
});

test("a double click does not move a card from cell to cell, or off a foundation", () => {
  const board = boardOf([], { cells: "5H - - -", home: { S: 2 } });
  assert.equal(doubleClickTarget(board, "5H"), undefined);
  assert.equal(doubleClickTarget(board, "2S"), undefined);
});

test("one tap takes a safe foundation before a column", () => {
  assert.equal(oneTapTarget(boardOf(["5H", "6S"], { home: { H: 4, C: 4, S: 4 } }), "5H"), "h");
});

test("one tap takes a column before a foundation that is not safe", () => {
  assert.equal(oneTapTarget(boardOf(["5H", "6S"], { home: { H: 4, C: 2, S: 2 } }), "5H"), "2");
});

test("one tap takes a cell, then an empty column, and an unsafe foundation last", () => {
  const home = { H: 4 };
  assert.equal(oneTapTarget(boardOf(["9C 5H", ""], { home }), "5H"), "a");
  assert.equal(oneTapTarget(boardOf(["9C 5H", ""], { home, cells: FULL }), "5H"), "2");
  assert.equal(oneTapTarget(boardOf(["9C 5H"], { home, cells: FULL }), "5H"), "h");
  assert.equal(oneTapTarget(boardOf(["9C 5H"], { cells: FULL }), "5H"), undefined);
});

test("one tap puts a king in an empty column before a cell", () => {
  assert.equal(oneTapTarget(boardOf(["9C KH", ""]), "KH"), "2");
});

test("one tap makes no move that changes nothing", () => {
  assert.equal(oneTapTarget(boardOf(["9C 8H", ""]), "9C"), undefined);
  assert.equal(oneTapTarget(boardOf([], { cells: "5H - - -" }), "5H"), undefined);
});

test("one tap takes a card off its foundation only to build with it", () => {
  assert.equal(oneTapTarget(boardOf(["6S", ""], { home: { H: 5 } }), "5H"), "1");
  assert.equal(oneTapTarget(boardOf(["9S", ""], { home: { H: 5 } }), "5H"), undefined);
});

test("between two piles the ranks decide how much of a run goes", () => {
  const board = boardOf(["9C 8H 7S 6D", "9S", ""], { cells: "QC QD - -" });
  assert.equal(cardBetween(board, "1", "2"), "8H");
  assert.equal(cardBetween(board, "1", "c"), "6D");
});

test("into an empty column goes as much of a run as there is room for", () => {
  assert.equal(cardBetween(boardOf(["9C 8H 7S 6D", ""], { cells: "QC QD QH -" }), "1", "2"), "7S");
});

test("a run that fits but is too long is the one that is tried, so that the limit is explained", () => {
  assert.equal(cardBetween(boardOf(["9C 8H 7S 6D", "TH"], { cells: FULL }), "1", "2"), "9C");
});

test("from home comes the card that fits", () => {
  assert.equal(cardBetween(boardOf(["2C", "4H"], { home: { C: 1, D: 2, S: 3 } }), "h", "2"), "3S");
});

test("a finished foundation needs no next card", () => {
  assert.deepEqual(gestures.nextCards(boardOf([], { home: { C: 13, D: 2 } })), ["AH", "AS", "3D"]);
});
