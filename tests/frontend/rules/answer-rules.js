// Answers questions from standard input with the browser's rules, for the Python tests to compare.

import { json } from "node:stream/consumers";
import * as rules from "../../../frontend/src/rules/index.js";

const { freecell } = rules.VARIANTS;

function outcome(board, move, autoplay) {
  try {
    const turn = freecell.play(board, move, { autoplay });
    return { ...turn, score: freecell.score(turn.board), won: freecell.isWon(turn.board) };
  } catch (error) {
    if (error instanceof rules.IllegalMove) return error.message;
    throw error;
  }
}

const ANSWERS = {
  dealNumber: rules.readDealNumber,
  badDeal: rules.badDealMessage,
  everyMove: ({ board, autoplay }) =>
    freecell.cards.flatMap((card) =>
      freecell.piles.map((to) => outcome(board, { card, to }, autoplay)),
    ),
};

const questions = await json(process.stdin);
process.stdout.write(JSON.stringify(questions.map((each) => ANSWERS[process.argv[2]](each))));
