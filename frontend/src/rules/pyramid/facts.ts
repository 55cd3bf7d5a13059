import { _, ngettext } from "../../language.ts";
import { label } from "../cards.ts";
import type { Facts } from "../facts.ts";
import { gain, risk, smallGain } from "../facts.ts";
import type { Board } from "./board.ts";
import { PASSES, PLACES, rowOf } from "./board.ts";
import { movableCards } from "./moves.ts";

const free = (board: Board) => PLACES.flatMap((place) => movableCards(board, place));

const rows = ({ pyramid }: Board) => rowOf(PLACES[pyramid.findLastIndex(Boolean)]);

export const facts: Facts<Board> = (before, { board }) => {
  const wasFree = free(before);
  const freed = free(board).filter((card) => !wasFree.includes(card));
  return [
    rows(board) < rows(before) && gain(_("It clears a row of the pyramid.")),
    before.pass < PASSES &&
      board.pass === PASSES &&
      risk(_("It starts the last pass through the stock.")),
    freed.length > 1 &&
      gain(ngettext("It frees %(count)s card.", "It frees %(count)s cards.", freed.length)),
    freed.length === 1 && smallGain(_("It frees the %(card)s.", { card: label(freed[0]) })),
  ];
};
