import { _ } from "../../language.ts";
import { describeCard } from "../../rules/index.ts";
import type { Card, Pile } from "../../rules/types.ts";
import type { Binding } from "../../ui/shortcuts.ts";
import type { BoardView } from "../board-view.ts";
import type { Point } from "../layouts/geometry.ts";
import { cardAt } from "../layouts/geometry.ts";
import { addChild, position } from "../render/elements.ts";
import type { Mark } from "./layer.ts";
import { isInView } from "./layer.ts";

type MarkListener = {
  allowed: () => boolean;
  /** Null asks for the marks to be cleared. */
  onMark: (mark: Mark | null) => void;
  onDraft: () => void;
};

/** Pixels. A right click that moves less than this is only a peek. */
const DRAG_STARTS = 6;

/** Reads marks: from a drag with the right button, or in pointing mode from any press or keys. */
export class MarkInput {
  /** The mark that is being drawn. */
  draft: Mark | null = null;
  pointing = false;
  #press: { id: number; start: Point; card: Card | null; marks: boolean } | null = null;
  /** The cursor: a slot's index, and how many cards up from the end of its pile. */
  #index = 0;
  #depth = 0;
  #cursor;
  #table;
  #scene;
  #listener;

  constructor(table: BoardView, listener: MarkListener) {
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

  setPointing(pointing: boolean) {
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

  bindings(): Binding[] {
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

  #down(event: PointerEvent) {
    const marks = this.pointing && event.button === 0;
    if (marks) event.stopPropagation();
    if (!event.isPrimary || !(marks || event.button === 2) || !this.#listener.allowed()) return;
    const start = this.#pointOf(event);
    const card = cardAt(this.#scene.geometry, this.#scene.placements, start);
    this.#press = { id: event.pointerId, start, card, marks };
    this.#move(event);
  }

  #move(event: PointerEvent) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const point = this.#pointOf(event);
    press.marks ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) >= DRAG_STARTS;
    if (!press.marks || !press.card || !isInView(this.#scene, press.card)) return;
    this.#setDraft(this.#markOf(press.card, this.#scene.pileAt(point)));
  }

  /** @param event A press on the bare table clears the marks. */
  #up(event: PointerEvent) {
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

  #arrow(key: string) {
    const { length } = this.#scene.geometry.slots;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
    const depth = across ? 0 : this.#depth + (key === "ArrowUp" ? 1 : -1);
    this.#goTo((this.#index + across + length) % length, depth);
  }

  #goTo(index: number, depth: number = 0) {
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

  #markOf(card: Card, pile: Pile | undefined): Mark {
    const { variant, board } = this.#scene;
    if (!pile || pile === variant.pileOf(board, card)) return { card };
    // An arrow names its target as the move would, which may be a card to pair with.
    const move = variant.dropMove(board, card, pile);
    return { card, to: "to" in move ? move.to : pile };
  }

  #setDraft(draft: Mark | null) {
    if (draft?.card === this.draft?.card && draft?.to === this.draft?.to) return;
    this.draft = draft;
    this.#listener.onDraft();
  }

  #pointOf(event: PointerEvent): Point {
    const box = this.#scene.surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
}
