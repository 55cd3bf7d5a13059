// Mouse, finger and pen: drag, tap-tap, double click, one tap, and peeking.

import { preferences } from "../../preferences.js";
import { doubleClickTarget, oneTapTarget } from "../../rules/freecell/gestures.js";
import { carried, DECK, HOME } from "../../rules/index.js";
import { cardAt, slotAt } from "../layouts/freecell.js";

/** @import { Card } from "../../rules/types.js" */
/** @import { Hand } from "./selection.js" */
/** @import { Point } from "../layouts/freecell.js" */
/** @import { Scene } from "../render/scene.js" */

/**
 * @typedef {object} Press
 * @property {number} id The pointer's.
 * @property {Point} start
 * @property {Card | null} card
 * @property {"tap" | "long" | "drag" | "spent"} kind What it has turned out to be so far.
 */

/**
 * @typedef {object} Tap
 * @property {Card | null} card
 * @property {number} time
 * @property {Point} point
 * @property {boolean} acted Whether it may have changed what lies at that point.
 */

/** Pixels: a drag that goes less far than `SLIP` was a tap. */
const DRAG_STARTS = 6;
const SLIP = 14;

/**
 * Milliseconds. A second tap between the first two limits may or may not be half of a double
 * click, so it gets the meaning that moves no card.
 */
const FAST_DOUBLE_CLICK = 320;
const SLOW_DOUBLE_CLICK = 500;
const LONG_PRESS = 450;
const PEEK_LINGERS = 1500;

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** @type {Tap | null} */
  #lastTap = null;
  #timer = 0;
  #scene;
  #hand;

  /** @param {Scene} scene @param {Hand} hand */
  constructor(scene, hand) {
    this.#scene = scene;
    this.#hand = hand;
    const { cloth } = scene;
    cloth.addEventListener("pointerdown", (event) => this.#down(event));
    cloth.addEventListener("pointermove", (event) => this.#move(event));
    cloth.addEventListener("pointerup", (event) => this.#up(event));
    cloth.addEventListener("pointercancel", () => this.abandon());
    cloth.addEventListener("pointerleave", () => this.#press && this.abandon());
    cloth.addEventListener("contextmenu", (event) => event.preventDefault());
    // A button that lies over the table, such as Next deal, is gone before its second click.
    addEventListener("pointerup", (event) => {
      if (event.composedPath().includes(cloth)) return;
      const point = this.#pointOf(event);
      this.#lastTap = { card: null, time: event.timeStamp, point, acted: true };
    });
  }

  /** Ends the gesture under way, with no move. */
  abandon() {
    const dragged = this.#press?.kind === "drag";
    this.#press = null;
    this.#peek(null);
    if (!dragged) return;
    this.#hand.letGo();
    this.#scene.markRun("dragged", null);
    this.#scene.markLandings("aimed-at", []);
    this.#scene.settle();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary) return;
    this.abandon();
    const start = this.#pointOf(event);
    const card = cardAt(this.#scene.layout, this.#scene.spots, start);
    const peeks = event.button !== 0 || event.ctrlKey;
    /** @type {Press} */
    const press = { id: event.pointerId, start, card, kind: peeks ? "spent" : "tap" };
    this.#press = press;
    if (peeks) return this.#peek(card);
    if (!card) return;
    this.#timer = setTimeout(() => {
      press.kind = "long";
      this.#peek(card);
    }, LONG_PRESS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId || press.kind === "spent" || !press.card) return;
    const point = this.#pointOf(event);
    if (press.kind !== "drag") {
      // With a card in hand, a press elsewhere is most likely a hurried tap on its target.
      const placing = this.#hand.card && this.#hand.card !== press.card;
      if (apart(point, press.start) < (placing ? SLIP : DRAG_STARTS)) return;
      this.#peek(null);
      press.kind = this.#hand.canPlay && this.#hand.pickUp(press.card) ? "drag" : "spent";
      if (press.kind === "spent") return;
      this.#scene.cloth.setPointerCapture(event.pointerId);
      this.#scene.markRun("dragged", press.card);
    }
    // Escape, or another key, has taken the card out of the hand.
    if (this.#hand.card !== press.card) return this.abandon();
    const { board, deck, layout } = this.#scene;
    const cards = carried(board, press.card);
    const strip = this.#scene.spots.get(press.card)?.strip ?? 0;
    deck.carry(cards, this.#corner(press, point), Math.min(strip, layout.strip));
    const to = this.#aim(press, point);
    this.#scene.markLandings(
      "aimed-at",
      to && this.#hand.fits(to) ? [{ card: press.card, to }] : [],
    );
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const point = this.#pointOf(event);
    if (press.kind === "drag") {
      const to = this.#aim(press, point);
      const moves = to && to !== this.#hand.pile;
      if (moves) this.#hand.putDown(to);
      this.abandon();
      if (moves || apart(point, press.start) >= SLIP) return;
    }
    this.#press = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#peek(null), PEEK_LINGERS);
    const covered =
      (this.#scene.spots.get(press.card ?? "")?.strip ?? Infinity) < this.#scene.layout.h;
    // A slow tap is still a tap, unless it was a look at a covered card.
    const looked = press.kind === "long" && covered && !preferences.oneTap;
    if (press.kind !== "spent" && !looked && this.#hand.canPlay) this.#tap(press, event.timeStamp);
  }

  /** @param {Press} press @param {number} time */
  #tap({ card, start, kind }, time) {
    const [hand, last, { board, layout }] = [this.#hand, this.#lastTap, this.#scene];
    const since = last && apart(start, last.point) < SLIP ? time - last.time : Infinity;
    // The second half of a double click must not also move the card that the first uncovered.
    if (preferences.oneTap && last?.acted && since < SLOW_DOUBLE_CLICK) return;
    const tap = { card: null, time, point: start, acted: true };
    this.#lastTap = tap;
    if (card && card === last?.card && since < FAST_DOUBLE_CLICK) {
      const to = doubleClickTarget(board, card);
      if (to || hand.card === card) return hand.play({ card, to: to ?? HOME });
    }
    const pile = slotAt(layout, start)?.pile;
    if (pile && hand.pile && pile !== hand.pile) return hand.putDown(pile);

    const to = card && preferences.oneTap && kind !== "long" && oneTapTarget(board, card);
    this.#lastTap = { ...tap, card, acted: Boolean(to) };
    if (!card || card === hand.card) hand.letGo();
    else if (to) hand.play({ card, to });
    else hand.pickUp(card);
  }

  /** @param {Press} press @param {Point} point The pile under the card, else under the pointer. */
  #aim(press, point) {
    const { layout } = this.#scene;
    const middle = { x: this.#corner(press, point).x + layout.w / 2, y: point.y };
    const piles = [middle, point].flatMap((each) => slotAt(layout, each)?.pile ?? []);
    return piles.find((pile) => this.#hand.fits(pile)) ?? piles.at(0);
  }

  /** @param {Press} press @param {Point} point @returns {Point} The dragged card's corner. */
  #corner({ card, start }, point) {
    const { x, y } = this.#scene.spots.get(card ?? "") ?? start;
    return { x: x + point.x - start.x, y: y + point.y - start.y };
  }

  /** @param {Card | null} card */
  #peek(card) {
    clearTimeout(this.#timer);
    const kin = DECK.filter((other) => other[0] === card?.[0]);
    this.#scene.deck.mark("peeked", card ? [card] : []);
    this.#scene.deck.mark("kin", kin);
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#scene.cloth.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
