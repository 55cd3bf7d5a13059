import { _, pgettext } from "../../language.ts";
import { describeRun } from "../../rules/index.ts";
import type { Card, Pile } from "../../rules/types.ts";
import type { Binding } from "../../ui/shortcuts.ts";
import type { Slot } from "../layouts/geometry.ts";
import { slotOf } from "../layouts/geometry.ts";
import { addChild, position } from "../render/elements.ts";
import type { Scene } from "../render/scene.ts";
import type { Selection } from "./selection.ts";

/** Reads keys: a pile's name for the source and again for the target, or a cursor and Enter. */
export class Keyboard {
  /** The cursor: a slot's index, and how many cards up from the end of its column. */
  #index = 0;
  #depth = 0;
  #cursor;
  #scene;
  #selection;
  #say;

  constructor(scene: Scene, selection: Selection, say: (text: string) => void) {
    this.#scene = scene;
    this.#selection = selection;
    this.#say = say;
    // As an application it gets the keys that a screen reader would otherwise keep for itself.
    this.#cursor = addChild(scene.root, "key-cursor");
    this.#cursor.setAttribute("role", "application");
    this.#cursor.setAttribute("aria-label", _("Move cards. Press question mark for the keys"));
    Object.assign(this.#cursor, { tabIndex: 0, hidden: true });
  }

  bindings(): Binding[] {
    const when = () => this.#selection.canPlay;
    // A watcher's arrow keys step through the game, until they have tabbed to the cards.
    const hasCursor = () =>
      when() && (!this.#selection.guessing || document.activeElement === this.#cursor);
    const scene = this.#scene;
    return [
      {
        // The table may come to show another game.
        get keys() {
          return Object.keys(scene.variant.pileKeys);
        },
        get shown() {
          return scene.variant.pileKeyLabels;
        },
        does: _("Name the source, then the target. Name the source again for fewer cards."),
        run: (key) => this.#name(key),
        when,
      },
      {
        keys: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
        does: _("Move the cursor"),
        run: (key) => this.#arrow(key),
        repeats: true,
        when: hasCursor,
      },
      {
        keys: ["Enter", " "],
        does: _("Pick up, or put down"),
        run: () => this.#enter(),
        when: hasCursor,
      },
      {
        keys: ["Escape"],
        does: _("Let go"),
        run: () => this.#clear(),
        when: () => this.#selection.card !== null,
        listed: when,
      },
    ];
  }

  #name(key: string) {
    const named = this.#scene.variant.pileKeys[key];
    const pile = typeof named === "string" ? named : named(this.#scene.board);
    if (pile) this.choosePile(pile);
  }

  choosePile(pile: Pile) {
    const [selection, { variant, board, geometry }] = [this.#selection, this.#scene];
    if (!selection.canPlay || selection.playPile(pile)) return;
    if (selection.pile && selection.pile !== pile) return selection.putDown(pile);
    const movable = variant.movableCards(board, pile);
    const card = movable[selection.card ? movable.indexOf(selection.card) + 1 : 0];
    if (!card && selection.card) return this.#clear();
    const top = variant.cardsIn(board, pile).at(-1);
    // The refusal says why a pile with cards in it has none to give.
    if (!card && top) return this.#pickUp(top);
    if (!card) return this.#say(_("%(pile)s is empty", { pile: variant.describePile(pile) }));
    this.#index = geometry.slots.indexOf(slotOf(geometry, pile, card));
    this.#depth = variant.carried(board, card).length - 1;
    this.#pickUp(card, !selection.card);
    this.drawCursor();
  }

  /** Puts the cursor at the start of the last row of a new game's slots. */
  setUp() {
    const { slots } = this.#scene.geometry;
    this.#index = slots.findIndex((slot) => slot.row === slots.at(-1)?.row);
  }

  /** Follows a change of the board, or of the right to play on it. */
  reset() {
    this.#depth = 0;
    this.#cursor.hidden = !this.#selection.canPlay;
    if (!this.#isStop(this.#slot)) this.#moveToward(this.#slot.row);
    this.drawCursor();
  }

  drawCursor() {
    const { placements, geometry } = this.#scene;
    const first = placements.get(this.#card ?? "");
    const last = placements.get(this.#scene.cardsOn(this.#slot).at(-1) ?? "");
    position(this.#cursor, first ?? this.#slot);
    this.#cursor.style.height = `${geometry.h + (first && last ? last.y - first.y : 0)}px`;
  }

  /** @param slot Of a pattern's places, the cursor visits those whose cards are free. */
  #isStop({ kind, pile }: Slot) {
    const { variant, board } = this.#scene;
    return kind !== "place" || variant.movableCards(board, pile).length > 0;
  }

  #stopsIn(row: number) {
    return this.#scene.geometry.slots.filter((slot) => slot.row === row && this.#isStop(slot));
  }

  /** @param row The cursor goes to the nearest stop there. */
  #moveToward(row: number) {
    const away = (slot: Slot) => Math.abs(slot.x - this.#slot.x);
    this.#moveTo(this.#stopsIn(row).sort((a, b) => away(a) - away(b))[0]);
  }

  #moveTo(slot: Slot | undefined) {
    if (slot) this.#index = this.#scene.geometry.slots.indexOf(slot);
  }

  /** Left and right go round a row. */
  #step(across: number, up: number) {
    const [own, next] = [0, up].map((by) => this.#stopsIn(this.#slot.row - by));
    const place = (own.indexOf(this.#slot) + across + own.length) % own.length;
    // Rows of one length keep the place, even where one of them is drawn down the side.
    if (own.length === next.length) this.#moveTo(next[place]);
    else this.#moveToward(this.#slot.row - up);
  }

  get #slot() {
    return this.#scene.geometry.slots[this.#index];
  }

  get #card() {
    return this.#scene.cardsOn(this.#slot).at(-1 - this.#depth);
  }

  #arrow(key: string) {
    const [selection, from, { variant, board }] = [this.#selection, this.#slot, this.#scene];
    const choosing = from.kind === "column" && (!selection.pile || selection.pile === from.pile);
    const run = choosing ? variant.movableCards(board, from.pile).length : 0;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
    const up = { ArrowUp: 1, ArrowDown: -1 }[key] ?? 0;
    const depth = this.#depth + up;
    const withinRun = up && depth >= 0 && depth < run;
    this.#depth = withinRun ? depth : 0;
    if (!withinRun) this.#step(across, up);

    // Enter belongs to a focused button, so the arrows bring the focus here.
    this.#cursor.focus({ preventScroll: true });
    this.drawCursor();
    const [card, { pile }] = [this.#card, this.#slot];
    if (card && selection.card && choosing && this.#slot === from) return this.#pickUp(card);
    const values = {
      pile: variant.describePile(pile),
      contents: card ? this.#describe(card) : _("empty"),
    };
    // Translators: The cursor is on a pile, and the cards in hand can be put there.
    if (selection.legalMoveTo(pile)) this.#say(_("%(pile)s, %(contents)s, fits", values));
    else this.#say(`${values.pile}, ${values.contents}`);
  }

  #enter() {
    const [selection, card, { pile }] = [this.#selection, this.#card, this.#slot];
    this.#cursor.focus({ preventScroll: true });
    if (selection.playPile(pile)) return;
    if (selection.pile === pile) this.#clear();
    else if (selection.card) selection.putDown(pile);
    else if (card) this.#pickUp(card);
  }

  #pickUp(card: Card, wholePile = false) {
    if (this.#selection.pickUp(card, { wholePile }))
      this.#say(_("Holding %(cards)s", { cards: this.#describe(card) }));
  }

  #describe(card: Card) {
    const { variant, board, hidden } = this.#scene;
    return hidden.has(card) ? _("face down") : describeRun(variant.carried(board, card), "spoken");
  }

  #clear() {
    this.#say(pgettext("the cards were put back", "Let go"));
    this.#selection.clear();
  }
}
