import { _ } from "../../language.ts";
import { STOCK } from "../cards.ts";
import type { Facts } from "../facts.ts";
import { emptiesAColumn, gain, risk, sentHome, turnsUp } from "../facts.ts";
import type { Step } from "../types.ts";
import type { Board } from "./board.ts";
import { movableCards } from "./moves.ts";

const LONG_RUN = 8;

export const facts: Facts<Board> = (before, { steps, board }) => {
  const home = sentHome(steps);
  return [
    home.length > 0 && gain(_("It completes a run, king to ace."), home),
    emptiesAColumn(before, { steps, board }),
    before.stock.length > 0 &&
      !board.stock.length &&
      risk(_("It deals the last cards of the stock.")),
    turnsUp(before, board),
    steps[0].from !== STOCK && lengthensARun(before, board, steps[0]),
  ];
};

function lengthensARun(before: Board, after: Board, { from, to, cards }: Step) {
  const { length } = movableCards(after, to);
  // A card that only changes from one run to another of the same length gains nothing.
  if (length <= Math.max(cards.length, movableCards(before, from).length)) return undefined;
  // Translators: The length is from 2 to 12.
  const text = _("It makes a run of %(length)s in one suit.", { length });
  return { ...gain(text), matters: length >= LONG_RUN };
}
