import assert from "node:assert/strict";
import { test } from "node:test";
import { EXERCISES } from "../../../frontend/src/practice/exercises.ts";
import { VARIANTS } from "../../../frontend/src/rules/index.ts";
import {
  isReached,
  nextPlace,
  openPractice,
  reducePractice,
} from "../../../frontend/src/state/practice.ts";
import "../variants.js";

const after = (practice, ...actions) => actions.flat().reduce(reducePractice, practice);
const tried = (moves) => moves.map((move) => ({ type: "move_tried", move }));

test("every game has positions to play", () => {
  const families = new Set(Object.values(VARIANTS).map(({ family }) => family));
  assert.deepEqual(new Set(Object.keys(EXERCISES)), families);
});

for (const [family, exercises] of Object.entries(EXERCISES)) {
  for (const [place, { title, variant, board, solution }] of exercises.entries()) {
    test(`${family}, ${title}: no card is missing or doubled, and the last move reaches the goal`, () => {
      const rules = VARIANTS[variant];
      const inPlay = rules.piles
        .filter((pile) => pile !== "h")
        .flatMap((pile) => rules.cardsIn(board, pile));
      const home =
        board.home ??
        rules.cards.filter(
          ([rank, suit]) => "A23456789TJQK".indexOf(rank) < board.foundations[suit],
        );
      assert.deepEqual([...inPlay, ...home].sort(), [...rules.cards].sort());

      const nearly = after(openPractice(exercises, place), tried(solution.slice(0, -1)));
      assert.equal(nearly.replay.stepper.index, solution.length - 1);
      assert.deepEqual([isReached(nearly), nearly.done], [false, []]);
      assert.deepEqual(after(nearly, tried(solution.slice(-1))).done, [place]);
    });
  }
}

test("the long run cannot move until a second cell is empty", () => {
  const { board, solution } = EXERCISES.freecell[3];
  assert.match(VARIANTS.freecell.refusal(board, solution[1]), /3 cards; there is room to move 2/);
});

test("a solution that was only watched does not count as done", () => {
  const advanced = Array(3).fill({ type: "advanced" });
  const shown = after(openPractice(EXERCISES.freecell), { type: "solution_asked" }, advanced);
  assert.deepEqual([isReached(shown), shown.done], [true, []]);
});

test("the next position goes round to one that was skipped", () => {
  assert.equal(nextPlace(openPractice(EXERCISES.freecell, 3, [0, 2, 3])), 1);
  assert.equal(nextPlace(openPractice(EXERCISES.freecell, 3, [0, 1, 2, 3])), null);
});
