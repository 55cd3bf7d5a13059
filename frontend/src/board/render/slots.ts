import { pip } from "../art/card-faces.ts";
import type { Captions, Slot } from "../layouts/geometry.ts";
import { addChild, position } from "./elements.ts";

/** The kinds of slot that show the name of their pile. */
const NAMED = ["column", "cell"];

const namesOf = (slots: Slot[]) => slots.map(({ pile, kind, suit }) => [pile, kind, suit]).join();

/** Draws all but the cards: a slot for each pile, and the table's captions. */
export class Slots {
  #elements: HTMLElement[] = [];
  #slots: Slot[] = [];
  #parent;
  #caption;
  #badges;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    this.#caption = addChild(parent, "table-caption");
    this.#badges = addChild(parent, "table-badges");
  }

  #create(slots: Slot[]) {
    this.#parent.replaceChildren(this.#caption, this.#badges);
    this.#elements = slots.map(({ pile, kind, suit }) => {
      const slot = addChild(this.#parent, `slot ${kind}-slot`);
      slot.dataset.slot = pile;
      if (suit) slot.innerHTML = `<svg viewBox="0 0 100 140">${pip(suit, 50, 70, 2)}</svg>`;
      else if (NAMED.includes(kind)) addChild(slot, "slot-name").dataset.name = pile;
      return slot;
    });
  }

  draw(slots: Slot[], captions?: Captions) {
    if (namesOf(slots) !== namesOf(this.#slots)) this.#create(slots);
    this.#slots = slots;
    slots.forEach((slot, i) => {
      position(this.#elements[i], slot);
      this.#elements[i].dataset.note = captions?.notes?.[slot.pile] ?? "";
      const sign = captions?.signs?.[slot.pile];
      if (sign)
        this.#elements[i].innerHTML = `<svg class="sign" viewBox="0 0 100 140">${sign}</svg>`;
    });
    this.#caption.textContent = captions?.text ?? "";
    if (captions?.at) position(this.#caption, captions.at);
    this.#badges.replaceChildren();
    for (const { text, x, y } of captions?.badges ?? []) {
      const badge = Object.assign(addChild(this.#badges, "table-badge"), { textContent: text });
      badge.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%)`;
    }
  }

  /** @param name A class that these slots get and all others lose. */
  mark(name: string, slots: Slot[]) {
    this.#elements.forEach((element, i) => {
      element.classList.toggle(name, slots.includes(this.#slots[i]));
    });
  }
}
