// Playing by keys: a pile's name for the source and again for the target, or a cursor and Enter.

import * as rules from "../../rules/index.js";
import { slotOf } from "../layouts/freecell.js";
import { part, put } from "../render/elements.js";

/** @import { Card, Pile } from "../../rules/types.js" */
/** @import { Hand } from "./selection.js" */
/** @import { Binding } from "../../ui/shortcuts.js" */
/** @import { Scene } from "../render/scene.js" */

/** Cells and foundations are the first row of slots, and columns the second. */
const ROW = 8;

export class Keyboard {
  /** The cursor: a slot, and how many cards up from the end of its column. */
  #slot = ROW;
  #depth = 0;
  #ring;
  #scene;
  #hand;
  #say;

  /** @param {Scene} scene @param {Hand} hand @param {(text: string) => void} say */
  constructor(scene, hand, say) {
    this.#scene = scene;
    this.#hand = hand;
    this.#say = say;
    // As an application it gets the keys that a screen reader would otherwise keep for itself.
    this.#ring = part(scene.root, "key-cursor");
    this.#ring.setAttribute("role", "application");
    this.#ring.setAttribute("aria-label", "Move cards. Press question mark for the keys");
    Object.assign(this.#ring, { tabIndex: 0, hidden: true });
  }

  /** @returns {Binding[]} */
  bindings() {
    const when = () => this.#hand.canPlay;
    return [
      {
        keys: rules.PILES,
        shown: ["1–8", "a–d", "h"],
        does: "Name the source, then the target. Name the source again for fewer cards.",
        run: (pile) => this.name(pile),
        when,
      },
      {
        keys: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
        does: "Move the cursor",
        run: (key) => this.#arrow(key),
        repeats: true,
        when,
      },
      { keys: ["Enter", " "], does: "Pick up, or put down", run: () => this.#enter(), when },
      {
        keys: ["Escape"],
        does: "Let go",
        run: () => this.#letGo(),
        when: () => this.#hand.card !== null,
        listed: when,
      },
    ];
  }

  /** @param {Pile} pile */
  name(pile) {
    const [hand, { board, layout }] = [this.#hand, this.#scene];
    if (!hand.canPlay) return;
    if (hand.pile && hand.pile !== pile) return hand.putDown(pile);
    const loose = rules.looseCards(board, pile);

    const card = hand.card ? loose[loose.indexOf(hand.card) + 1] : loose[0];
    if (!card) return hand.card ? this.#letGo() : this.#say(`${rules.describePile(pile)} is empty`);
    this.#slot = layout.slots.indexOf(slotOf(layout, pile, card));
    this.#depth = rules.carried(board, card).length - 1;
    this.#pickUp(card, !hand.card);
    this.drawCursor();
  }

  /** After the board has changed, or the right to play on it. */
  reset() {
    this.#depth = 0;
    this.#ring.hidden = !this.#hand.canPlay;
    this.drawCursor();
  }

  drawCursor() {
    const { spots, layout } = this.#scene;
    const spot = spots.get(this.#card ?? "");
    const last = spots.get(this.#scene.topOf(layout.slots[this.#slot]) ?? "");
    put(this.#ring, spot ?? layout.slots[this.#slot]);
    this.#ring.style.height = `${layout.h + (spot && last ? last.y - spot.y : 0)}px`;
  }

  get #pile() {
    return this.#scene.layout.slots[this.#slot].pile;
  }

  get #card() {
    const { board, layout } = this.#scene;
    if (this.#slot < ROW) return this.#scene.topOf(layout.slots[this.#slot]);
    return rules.cardsIn(board, this.#pile).at(-1 - this.#depth);
  }

  /** @param {string} key */
  #arrow(key) {
    const [hand, from] = [this.#hand, this.#slot];
    const choosing = from >= ROW && (!hand.pile || hand.pile === this.#pile);
    const run = choosing ? rules.looseCards(this.#scene.board, this.#pile).length : 0;
    const depth = this.#depth + (key === "ArrowUp" ? 1 : -1);
    const across = { ArrowLeft: ROW - 1, ArrowRight: 1 }[key];
    this.#depth = 0;
    if (across) this.#slot = from - (from % ROW) + ((from + across) % ROW);
    else if (depth >= 0 && depth < run) this.#depth = depth;
    else this.#slot = (from % ROW) + (key === "ArrowUp" ? 0 : ROW);

    // Enter belongs to a focused button, so the arrows bring the focus here.
    this.#ring.focus({ preventScroll: true });
    this.drawCursor();
    const card = this.#card;
    if (card && hand.card && choosing && this.#slot === from) return this.#pickUp(card);
    const cards = card
      ? rules.describeRun(rules.carried(this.#scene.board, card), "spoken")
      : "empty";
    this.#say(
      `${rules.describePile(this.#pile)}, ${cards}${hand.fits(this.#pile) ? ", fits" : ""}`,
    );
  }

  #enter() {
    const [hand, card] = [this.#hand, this.#card];
    this.#ring.focus({ preventScroll: true });
    if (hand.pile === this.#pile) this.#letGo();
    else if (hand.card) hand.putDown(this.#pile);
    else if (card) this.#pickUp(card);
  }

  /** @param {Card} card */
  #pickUp(card, wholePile = false) {
    this.#hand.pickUp(card, { wholePile });
    this.#say(`Holding ${rules.describeRun(rules.carried(this.#scene.board, card), "spoken")}`);
  }

  #letGo() {
    this.#say("Let go");
    this.#hand.letGo();
  }
}
