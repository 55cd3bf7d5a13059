import { _ } from "../../language.ts";
import { nextCards } from "../building.ts";
import { label } from "../cards.ts";
import type { Facts } from "../facts.ts";
import {
  emptiesAColumn,
  freesForHome,
  gain,
  risk,
  sendsHome,
  smallGain,
  takesBack,
} from "../facts.ts";
import type { Board } from "./board.ts";
import { cardsIn, isColumn } from "./board.ts";

const freeCells = ({ cells }: Board) => cells.filter((card) => !card).length;

export const facts: Facts<Board> = (before, { steps, board }) => {
  const [had, has] = [freeCells(before), freeCells(board)];
  const { from } = steps[0];
  const left = isColumn(from) ? cardsIn(board, from) : [];
  const buried = nextCards(board).find((card) => left.includes(card));
  const emptied = emptiesAColumn(before, { steps, board });
  return [
    had > 0 && has === 0 && risk(_("It fills the last free cell.")),
    // Late in a game columns empty all the time, and only the first is news.
    emptied && { ...emptied, matters: before.columns.every(({ length }) => length) },
    freesForHome(before, steps),
    had === 0 && has > 0 && gain(_("It frees a cell.")),
    sendsHome(steps),
    takesBack(steps),
    has > had && smallGain(_("It frees a cell.")),
    buried ? smallGain(_("It digs towards the %(card)s.", { card: label(buried) })) : undefined,
  ];
};
