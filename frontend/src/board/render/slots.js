// What is printed on the cloth: the slots, their names, and the run limit.

import { isColumn, isWon, runLimit } from "../../rules/index.js";
import { pip } from "../art/card-faces.js";
import { part, put } from "./elements.js";

/** @import { Board } from "../../rules/types.js" */
/** @import { Layout, Slot } from "../layouts/freecell.js" */

export class Baize {
  /** @param {HTMLElement} parent @param {Layout} layout */
  constructor(parent, layout) {
    this.slots = layout.slots.map(({ pile, suit }) => {
      const slot = part(parent, `slot ${isColumn(pile) ? "column" : suit ? "home" : "cell"}-slot`);
      slot.dataset.slot = pile;
      if (suit) slot.innerHTML = `<svg viewBox="0 0 100 140">${pip(suit, 50, 70, 2)}</svg>`;
      else part(slot, "slot-name").dataset.name = pile;
      return slot;
    });
    this.limit = part(parent, "run-limit");
  }

  /** @param {Layout} layout @param {Board} board */
  print(layout, board) {
    layout.slots.forEach((slot, i) => {
      put(this.slots[i], slot);
    });
    const [most, fewer] = [runLimit(board), runLimit(board, true)];
    const lower = fewer < most ? ` · ${fewer} into an empty column` : "";
    const text = layout.sides ? `Limit ${most}` : `Run limit ${most}${lower}`;
    this.limit.textContent = isWon(board) ? "" : text;
    board.columns.forEach((cards, i) => {
      const slot = this.slots[this.slots.length - board.columns.length + i];
      slot.dataset.takes = cards.length || isWon(board) ? "" : `up to ${fewer}`;
    });
    const lastCell = layout.slots[3];
    put(
      this.limit,
      layout.sides ? { x: lastCell.x, y: lastCell.y + layout.h + 4 } : { x: 0, y: layout.bottom },
    );
  }

  /** @param {string} name A class. @param {Layout} layout @param {Slot[]} slots Those to have it. */
  mark(name, layout, slots) {
    layout.slots.forEach((slot, i) => {
      this.slots[i].classList.toggle(name, slots.includes(slot));
    });
  }
}
