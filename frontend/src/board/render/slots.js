import { pip } from "../art/card-faces.js";
import { addChild, position } from "./elements.js";

/** @import { Captions, Slot } from "../layouts/geometry.js" */

/** Draws what lies under the cards: a slot for each pile, and the table's caption. */
export class Slots {
  /** @type {HTMLElement[]} */
  #elements = [];
  /** @type {Slot[]} */
  #slots = [];
  #parent;
  #caption;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
    this.#caption = addChild(parent, "table-caption");
  }

  /** @param {Slot[]} slots */
  create(slots) {
    this.#parent.replaceChildren(this.#caption);
    this.#elements = slots.map(({ pile, kind, suit }) => {
      const slot = addChild(this.#parent, `slot ${kind}-slot`);
      slot.dataset.slot = pile;
      if (suit) slot.innerHTML = `<svg viewBox="0 0 100 140">${pip(suit, 50, 70, 2)}</svg>`;
      else addChild(slot, "slot-name").dataset.name = pile;
      return slot;
    });
  }

  /** @param {Slot[]} slots @param {Captions} [captions] */
  draw(slots, captions) {
    this.#slots = slots;
    slots.forEach((slot, i) => {
      position(this.#elements[i], slot);
      this.#elements[i].dataset.note = captions?.notes[slot.pile] ?? "";
    });
    this.#caption.textContent = captions?.text ?? "";
    if (captions) position(this.#caption, captions.at);
  }

  /** @param {string} name A class that these slots get and all others lose. @param {Slot[]} slots */
  mark(name, slots) {
    this.#elements.forEach((element, i) => {
      element.classList.toggle(name, slots.includes(this.#slots[i]));
    });
  }
}
