// Answers questions from standard input with the browser's rules, for the Python tests to compare.

import { json } from "node:stream/consumers";
import * as rules from "../../../frontend/src/rules/index.ts";
import { variants } from "../variants.js";

const { freecell } = variants;

function outcome(variant, board, move, autoplay) {
  try {
    const turn = variant.play(board, move, { autoplay });
    return { ...turn, score: variant.score(turn.board), won: variant.isWon(turn.board) };
  } catch (error) {
    if (error instanceof rules.IllegalMove) return error.message;
    throw error;
  }
}

const ANSWERS = {
  deal: ({ variant, number }) => variants[variant].deal(number),
  dealNumber: rules.readDealNumber,
  badDeal: rules.badDealMessage,
  everyMove: ({ board, autoplay }) =>
    freecell.cards.flatMap((card) =>
      freecell.piles.map((to) => outcome(freecell, board, { card, to }, autoplay)),
    ),
  moves({ variant: name, board, moves, autoplay }) {
    const variant = variants[name];
    return moves.map((move) => {
      const answer = outcome(variant, board, move, autoplay);
      if (!answer.board) return answer;
      return { ...answer, down: variant.faceDownCards?.(answer.board).sort() ?? [] };
    });
  },
  variant(name) {
    const { title, family, cards, piles, cardsToWin } = variants[name];
    return [title, family, cards, piles, cardsToWin * rules.POINTS_PER_CARD];
  },
};

const questions = await json(process.stdin);
process.stdout.write(JSON.stringify(questions.map((each) => ANSWERS[process.argv[2]](each))));
