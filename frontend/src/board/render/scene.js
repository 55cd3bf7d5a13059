// All that is drawn: one board at one size, and the marks on it.

import { cardsIn, carried, HOME, isColumn } from "../../rules/index.js";
import { measure, place, slotOf, stripOf } from "../layouts/freecell.js";
import { itinerary } from "./animation-plan.js";
import { Deck, wantsStillness } from "./cards.js";
import { part } from "./elements.js";
import { Baize } from "./slots.js";

/** @import { Board, Card, Change, Move } from "../../rules/types.js" */
/** @import { Point, Slot, Spot } from "../layouts/freecell.js" */

export class Scene {
  /** @type {Board} */
  board = { columns: Array(8).fill([]), cells: Array(4).fill(null), foundations: {} };
  /** @type {Map<Card, Spot>} */
  spots = new Map();
  layout = measure(0, 0);

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.cloth = part(root, "cloth");
    this.cloth.setAttribute("aria-hidden", "true");
    this.baize = new Baize(this.cloth, this.layout);
    this.deck = new Deck(this.cloth);
  }

  /** Fits the box that it now has. False if it already did. */
  fit() {
    const { clientWidth, clientHeight, style, classList } = this.root;
    if (clientWidth === this.layout.width && clientHeight === this.layout.height) return false;
    this.layout = measure(clientWidth, clientHeight);
    const { w, h, caption, small, sides } = this.layout;
    for (const [name, size] of Object.entries({ w, h, caption })) {
      style.setProperty(`--${name}`, `${size}px`);
    }
    classList.toggle("small-cards", small);
    classList.toggle("side-piles", sides);
    if (this.spots.size) this.draw(this.board, undefined, false);
    return true;
  }

  /** @param {Board} board @param {Change | undefined} change @param {boolean} animate */
  draw(board, change, animate) {
    const { layout } = this;
    const moving = animate && !wantsStillness();
    const before = this.spots.size ? this.board : null;
    const legs = moving ? itinerary(layout, before, board, change) : undefined;
    const dealer = {
      x: (layout.width - layout.w) / 2,
      y: layout.height + 9,
      z: 0,
      pile: "",
      strip: 0,
    };
    this.board = board;
    this.spots = place(layout, board);
    this.deck.hurry();
    this.deck.lay(layout, this.spots, legs, change?.kind === "deal" ? dealer : undefined);
    this.baize.print(layout, board);
    this.cloth.classList.add("dealt");
  }

  /** Sends dragged cards back to where they lie. */
  settle() {
    this.deck.lay(this.layout, this.spots, wantsStillness() ? undefined : new Map());
  }

  /** @param {string} name @param {Card | null} card It is marked with the cards lying on it. */
  markRun(name, card) {
    this.deck.mark(name, card ? carried(this.board, card) : []);
  }

  /** @param {string} name @param {Move[]} moves What each would land on is marked. */
  markLandings(name, moves) {
    const slots = moves.map(({ card, to }) => slotOf(this.layout, to, card));
    const empty = slots.filter((slot) => !this.topOf(slot));
    this.deck.mark(
      name,
      slots.flatMap((slot) => this.topOf(slot) ?? []),
    );
    this.baize.mark(name, this.layout, empty);
  }

  /** @param {Slot} slot Its exposed card. */
  topOf({ pile, suit }) {
    return cardsIn(this.board, pile).findLast((card) => pile !== HOME || card[1] === suit);
  }

  /** @param {Move} move @returns {Point} Where its card would come to lie. */
  landing({ card, to }) {
    const slot = slotOf(this.layout, to, card);
    if (!isColumn(to)) return slot;
    const under = cardsIn(this.board, to).length;
    const strip = stripOf(this.layout, under + carried(this.board, card).length);
    return { x: slot.x, y: slot.y + under * strip };
  }
}
