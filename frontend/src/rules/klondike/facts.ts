import { _ } from "../../language.ts";
import type { Facts } from "../facts.ts";
import { emptiesAColumn, freesForHome, gain, sendsHome, takesBack, turnsUp } from "../facts.ts";
import type { Board } from "./board.ts";

const toDraw = ({ stock, waste }: Board) => stock.length + waste.length;

export const facts: Facts<Board> = (before, { steps, board }) => [
  freesForHome(before, steps),
  turnsUp(before, board),
  emptiesAColumn(before, { steps, board }),
  toDraw(before) > 0 && toDraw(board) === 0 && gain(_("It plays the last card from the waste.")),
  sendsHome(steps),
  takesBack(steps),
];
