import assert from "node:assert/strict";
import { test } from "node:test";
import { unreadLines, waitToWrite } from "../../../frontend/src/state/chat.ts";
import { at, START } from "../races/races.js";
import { after, BO, hello, joined } from "./pages.js";

const said = (line, person = "cy") => ({ type: "chat", line, person, at: at(line) });
const numbers = ({ chat }) => chat.lines.map(({ line }) => line);
const fetched = ({ chat }, ...lines) => ({
  type: "chat_fetched",
  asked: chat,
  lines: lines.map((line) => said(line)),
  more: false,
});

test("held lines take their places among those that were read, and count as unread", () => {
  const page = after(joined(BO), said(1), said(4, "bo"), said(5), {
    type: "chat_read",
    lines: [1, 5],
  });
  const released = after(page, said(3), said(2), said(3));
  assert.deepEqual(
    [numbers(released), unreadLines(released)],
    [
      [1, 2, 3, 4, 5],
      [2, 3],
    ],
  );
});

test("a late page of lines brings back nothing that was deleted or cleared", () => {
  const page = after(joined(BO), said(9), { type: "earlier_chat", before: 9 });
  const answer = fetched(page, 7, 8);
  assert.deepEqual(numbers(after(page, { type: "line_deleted", line: 7 }, answer)), [8, 9]);
  assert.deepEqual(numbers(after(page, { type: "chat_cleared" }, answer)), []);
  assert.deepEqual(numbers(after(page, hello(BO), answer)), []);
});

test("old lines are dropped, but not from under someone who is reading back", () => {
  const many = Array.from({ length: 510 }, (_, index) => said(index + 1));
  const following = after(joined(BO), many);
  assert.deepEqual([following.chat.lines.length, following.chat.missingBefore], [500, 11]);
  const reading = after(joined(BO), { type: "chat_scrolled", following: false }, many);
  assert.equal(reading.chat.lines.length, 510);
});

test("a slowed chat's wait runs from the visitor's own last line", () => {
  const page = after(joined(BO, { slow_seconds: 15 }), said(1, "bo"), said(5));
  assert.deepEqual(
    [6, 16].map((seconds) => waitToWrite(page, START + seconds * 1000)),
    [10_000, 0],
  );
});
