import { HOME } from "../../rules/index.ts";
import type { Card, Move, Pile } from "../../rules/types.ts";
import type { Scene } from "../render/scene.ts";

/** Pixels. A finger cannot be sure of a card that shows less. */
const FINGER = 20;

/** The selection is the card that the player has picked up. All input plays through it. */
export class Selection {
  moveListeners: ((move: Move) => void)[] = [];
  refusalListeners: ((message: string) => void)[] = [];
  holdListeners: ((card: Card | null) => void)[] = [];
  allowed = false;
  guessing = false;
  card: Card | null = null;
  /** Whether only a pile was named, so that the target decides how many cards go. */
  #wholePile = false;
  #scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  get canPlay() {
    return this.allowed && !this.#scene.isEmpty && !this.#variant.isWon(this.#scene.board);
  }

  /** The pile that the held card lies in. */
  get pile() {
    return this.card && this.#variant.pileOf(this.#scene.board, this.card);
  }

  /** @param card Whether it could be picked up. */
  pickUp(card: Card, { wholePile = false } = {}) {
    const why = this.#variant.pickUpRefusal(this.#scene.board, card);
    this.#wholePile = wholePile;
    if (why) this.#refuse(this.#variant.carried(this.#scene.board, card), why);
    else this.#hold(card);
    return !why;
  }

  clear() {
    this.#hold(null);
  }

  /** @param to The move that takes the held card there, or null if it cannot go. */
  legalMoveTo(to: Pile) {
    const move = this.#moveTo(to);
    return move && !this.#variant.refusal(this.#scene.board, move) ? move : null;
  }

  putDown(to: Pile) {
    const move = this.#moveTo(to);
    if (move) this.play(move);
  }

  /** @param pile The move that choosing it makes by itself, as with a stock. */
  pileMove(pile: Pile | undefined) {
    return pile ? this.#variant.pileMove?.(this.#scene.board, pile) : undefined;
  }

  /** @param pile Plays it if choosing it is a whole move, and says so. */
  playPile(pile: Pile) {
    const move = this.pileMove(pile);
    if (move) this.play(move);
    return Boolean(move);
  }

  play(move: Move) {
    const why = this.#variant.refusal(this.#scene.board, move);
    if (why) return this.#refuse(this.#variant.stepOf(this.#scene.board, move).cards, why);
    for (const listener of this.moveListeners) listener(move);
    this.clear();
  }

  get #variant() {
    return this.#scene.variant;
  }

  #moveTo(to: Pile): Move | null {
    if (!this.card || !this.pile) return null;
    const { variant, board, placements } = this.#scene;
    if (this.#wholePile) return variant.moveBetween(board, this.pile, to);
    const move = variant.dropMove(board, this.card, to);
    const tight = (placements.get(this.card)?.strip ?? Infinity) < FINGER;
    if (!tight || !variant.refusal(board, move)) return move;
    // The wrong card of a tight column is easily taken, so the card that it is put on decides.
    const meant = variant.moveBetween(board, this.pile, to);
    const fits = to !== HOME && variant.cardsIn(board, to).length && !variant.refusal(board, meant);
    return fits ? meant : move;
  }

  #refuse(cards: Card[], why: string) {
    this.clear();
    this.#scene.cards.shake(cards);
    for (const listener of this.refusalListeners) listener(why);
  }

  #hold(card: Card | null) {
    const changed = card !== this.card;
    this.card = card;
    const moves = this.#variant.piles.flatMap((to) => this.legalMoveTo(to) ?? []);
    this.#scene.markRun("held", card);
    // A card that a draw would cover is no target, though the held card may be put on it.
    this.#scene.markTargets(
      "target",
      moves.filter((move) => "card" in move),
    );
    if (changed) for (const listener of this.holdListeners) listener(card);
  }
}
