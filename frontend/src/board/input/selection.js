// The card that the player has picked up. Pointer, keyboard and screen reader all play through it.

import { cardBetween } from "../../rules/freecell/gestures.js";
import { carried, isWon, liftRefusal, PILES, pileOf, refusal } from "../../rules/index.js";

/** @import { Card, Move, Pile } from "../../rules/types.js" */
/** @import { Scene } from "../render/scene.js" */

/**
 * @typedef {object} Listeners
 * @property {(move: Move) => void} [onMove] A legal move. The cards stay until `show` moves them.
 * @property {(message: string) => void} [onRefusal] The rules' reason, for the page to show.
 * @property {(card: Card | null) => void} [onHold] A card was picked up or let go.
 */

export class Hand {
  allowed = false;
  /** @type {Card | null} */
  card = null;
  /** Whether only a pile was named, so that the target decides how many cards go. */
  #wholePile = false;
  #scene;
  #listeners;

  /** @param {Scene} scene @param {Listeners} listeners */
  constructor(scene, listeners) {
    this.#scene = scene;
    this.#listeners = listeners;
  }

  get canPlay() {
    return this.allowed && this.#scene.spots.size > 0 && !isWon(this.#scene.board);
  }

  /** The pile that the held card lies in. */
  get pile() {
    return this.card && pileOf(this.#scene.board, this.card);
  }

  /** @param {Card} card Whether it could be picked up. */
  pickUp(card, { wholePile = false } = {}) {
    const why = liftRefusal(this.#scene.board, card);
    this.#wholePile = wholePile;
    if (why) this.#refuse(card, why);
    else this.#hold(card);
    return !why;
  }

  letGo() {
    this.#hold(null);
  }

  /** @param {Pile} to Whether the held card can go there. */
  fits(to) {
    const move = this.#moveTo(to);
    return move !== null && !refusal(this.#scene.board, move);
  }

  /** @param {Pile} to */
  putDown(to) {
    const move = this.#moveTo(to);
    if (move) this.play(move);
  }

  /** @param {Move} move */
  play(move) {
    const why = refusal(this.#scene.board, move);
    if (why) return this.#refuse(move.card, why);
    this.#listeners.onMove?.(move);
    this.letGo();
  }

  /** @param {Pile} to @returns {Move | null} */
  #moveTo(to) {
    if (!this.card || !this.pile) return null;
    const card = this.#wholePile ? cardBetween(this.#scene.board, this.pile, to) : this.card;
    return { card, to };
  }

  /** @param {Card} card @param {string} why */
  #refuse(card, why) {
    this.letGo();
    this.#scene.deck.shake(carried(this.#scene.board, card));
    this.#listeners.onRefusal?.(why);
  }

  /** @param {Card | null} card */
  #hold(card) {
    const changed = card !== this.card;
    this.card = card;
    const moves = PILES.filter((to) => this.fits(to)).flatMap((to) => this.#moveTo(to) ?? []);
    this.#scene.markRun("held", card);
    this.#scene.markLandings("target", moves);
    if (changed) this.#listeners.onHold?.(card);
  }
}
