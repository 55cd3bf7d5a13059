import { _ } from "../../language.js";
import { describeCard } from "../../rules/index.js";
import { cardAt } from "../layouts/geometry.js";
import { addChild, position } from "../render/elements.js";
import { isInView } from "./layer.js";

/** @import { Card, Pile } from "../../rules/types.js" */
/** @import { Binding } from "../../ui/shortcuts.js" */
/** @import { Point } from "../layouts/geometry.js" */
/** @import { Table } from "../table.js" */
/** @import { Mark } from "./layer.js" */

/**
 * @typedef {object} MarkListener
 * @property {() => boolean} allowed
 * @property {(mark: Mark | null) => void} onMark Null asks for the marks to be cleared.
 * @property {() => void} onDraft
 */

/** Pixels. A right click that moves less than this is only a peek. */
const DRAG_STARTS = 6;

/** Reads marks: from a drag with the right button, or in pointing mode from any press or keys. */
export class MarkInput {
  /** @type {Mark | null} The mark that is being drawn. */
  draft = null;
  pointing = false;
  /** @type {{id: number, start: Point, card: Card | null, marks: boolean} | null} */
  #press = null;
  /** The cursor: a slot's index, and how many cards up from the end of its pile. */
  #index = 0;
  #depth = 0;
  #cursor;
  #table;
  #scene;
  #listener;

  /** @param {Table} table @param {MarkListener} listener */
  constructor(table, listener) {
    this.#table = table;
    this.#scene = table.scene;
    this.#listener = listener;
    const { root } = this.#scene;
    // These come before the table's own listeners, which pointing mode keeps from moving cards.
    root.addEventListener("pointerdown", (event) => this.#down(event), true);
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.cancel());
    this.#cursor = addChild(root, "mark-cursor");
    this.#cursor.setAttribute("role", "application");
    this.#cursor.setAttribute("aria-label", _("Point at cards with the arrow keys and Enter"));
    Object.assign(this.#cursor, { tabIndex: 0, hidden: true });
  }

  /** @param {boolean} pointing */
  setPointing(pointing) {
    this.pointing = pointing;
    this.#scene.root.classList.toggle("pointing", pointing);
    if (!pointing && this.#cursor === document.activeElement) this.#scene.root.focus();
    this.#cursor.hidden = !pointing;
    this.cancel();
  }

  /** Drops the mark that is being drawn. */
  cancel() {
    this.#press = null;
    this.#depth = 0;
    this.#setDraft(null);
  }

  /** @returns {Binding[]} */
  bindings() {
    const when = () => this.pointing;
    const scene = this.#scene;
    return [
      {
        keys: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
        does: _("Move the pointer"),
        run: (key) => this.#arrow(key),
        repeats: true,
        when,
      },
      {
        get keys() {
          return Object.keys(scene.variant.pileKeys);
        },
        get shown() {
          return scene.variant.pileKeyLabels;
        },
        does: _("Move the pointer to a pile"),
        run: (key) => {
          const pile = scene.variant.pileKeys[key];
          this.#goTo(
            Math.max(
              0,
              scene.geometry.slots.findIndex((slot) => slot.pile === pile),
            ),
          );
        },
        when,
      },
      {
        keys: ["Enter", " "],
        does: _("Choose a card. Press again for a ring, or on another pile for an arrow."),
        run: () => this.#enter(),
        when,
      },
    ];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const marks = this.pointing && event.button === 0;
    if (marks) event.stopPropagation();
    if (!event.isPrimary || !(marks || event.button === 2) || !this.#listener.allowed()) return;
    const start = this.#pointOf(event);
    const card = cardAt(this.#scene.geometry, this.#scene.placements, start);
    this.#press = { id: event.pointerId, start, card, marks };
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const point = this.#pointOf(event);
    press.marks ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) >= DRAG_STARTS;
    if (!press.marks || !press.card || !isInView(this.#scene, press.card)) return;
    this.#setDraft(this.#markOf(press.card, this.#scene.pileAt(point)));
  }

  /** @param {PointerEvent} event A press on the bare table clears the marks. */
  #up(event) {
    const [press, { draft }] = [this.#press, this];
    if (press?.id !== event.pointerId) return;
    this.cancel();
    if (draft || !press.card) this.#listener.onMark(draft);
  }

  get #slot() {
    const { slots } = this.#scene.geometry;
    return slots[this.#index % slots.length];
  }

  /** Those of the cursor's pile that can be marked, the last first. */
  get #cards() {
    const cards = this.#scene.cardsOn(this.#slot);
    return cards.filter((card) => isInView(this.#scene, card)).reverse();
  }

  /** @param {string} key */
  #arrow(key) {
    const { length } = this.#scene.geometry.slots;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
    const depth = across ? 0 : this.#depth + (key === "ArrowUp" ? 1 : -1);
    this.#goTo((this.#index + across + length) % length, depth);
  }

  /** @param {number} index @param {number} depth */
  #goTo(index, depth = 0) {
    this.#index = index;
    this.#depth = Math.max(0, Math.min(depth, this.#cards.length - 1));
    const [{ placements, geometry, variant }, { pile }] = [this.#scene, this.#slot];
    const card = this.#cards.at(this.#depth);
    const placed = placements.get(card ?? "");
    position(this.#cursor, placed ?? this.#slot);
    this.#cursor.style.height = `${placed?.strip ?? geometry.h}px`;
    this.#cursor.focus({ preventScroll: true });
    if (this.draft) this.#setDraft(this.#markOf(this.draft.card, pile));
    const place = variant.describePile(pile);
    this.#table.announce(card ? `${place}, ${describeCard(card, "spoken")}` : place);
  }

  #enter() {
    this.#goTo(this.#index, this.#depth);
    const [{ draft }, card] = [this, this.#cards.at(this.#depth)];
    this.#setDraft(draft || !card ? null : { card });
    if (draft) this.#listener.onMark(draft);
    else if (card)
      this.#table.announce(_("Press again for a ring, or choose a pile for an arrow."));
  }

  /** @param {Card} card @param {Pile | undefined} pile @returns {Mark} */
  #markOf(card, pile) {
    const { variant, board } = this.#scene;
    if (!pile || pile === variant.pileOf(board, card)) return { card };
    // An arrow names its target as the move would, which may be a card to pair with.
    const move = variant.dropMove(board, card, pile);
    return { card, to: "to" in move ? move.to : pile };
  }

  /** @param {Mark | null} draft */
  #setDraft(draft) {
    if (draft?.card === this.draft?.card && draft?.to === this.draft?.to) return;
    this.draft = draft;
    this.#listener.onDraft();
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf(event) {
    const box = this.#scene.surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
}
