import { _ } from "../../language.js";
import { preferences } from "../../preferences.js";
import { rankOf, variantOf } from "../../rules/index.js";
import { cardAt, inLargePrint, slotAt, slotOf } from "../layouts/geometry.js";
import { LAYOUTS } from "../layouts/index.js";
import { animationPlan } from "./animation-plan.js";
import { Cards, prefersReducedMotion } from "./cards.js";
import { addChild } from "./elements.js";
import { Slots } from "./slots.js";

/** @import { Board, Card, CardMove, Change, Move, Pile } from "../../rules/types.js" */
/** @import { Variant } from "../../rules/variant.js" */
/** @import { Box, Captions, Placement, Point, Slot } from "../layouts/geometry.js" */

/** The scene is all that is drawn: one board of one game at one size, and the marks on it. */
export class Scene {
  variant = variantOf({});
  /** @type {Board} */
  board = {};
  /** @type {Map<Card, Placement>} Empty until a board is drawn. */
  placements = new Map();
  /** @type {Set<Card>} */
  faceDown = new Set();
  /** @type {Set<Card>} The cards whose faces are not drawn: those, unless they are seen through. */
  hidden = new Set();
  seeThrough = false;
  /** @type {Captions | undefined} */
  captions;
  geometry = this.layout.measure(0, 0);

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.surface = addChild(root, "table-surface");
    this.surface.setAttribute("aria-hidden", "true");
    this.slots = new Slots(addChild(this.surface, "slots"));
    this.cards = new Cards(addChild(this.surface, "cards"));
  }

  get layout() {
    return LAYOUTS[this.variant.name];
  }

  get isEmpty() {
    return this.placements.size === 0;
  }

  /** @param {Variant} variant Clears the table, and gives it this game's slots and cards. */
  setUp(variant) {
    this.variant = variant;
    this.placements = new Map();
    // Translators: The card table of a game such as Klondike.
    this.root.setAttribute("aria-label", _("%(game)s table", { game: variant.title }));
    this.resize();
    this.cards.create(variant.cards);
  }

  /** Fits the table to the box that it has. */
  resize() {
    const { clientWidth, clientHeight, style, classList } = this.root;
    const measured = this.layout.measure(clientWidth, clientHeight, preferences.stockRight);
    const spread = preferences.largePrint ? inLargePrint(measured) : measured;
    this.geometry = { ...spread, seeThrough: this.seeThrough };
    const { w, h, caption, small, sides } = this.geometry;
    for (const [name, size] of Object.entries({ w, h, caption })) {
      style.setProperty(`--${name}`, `${size}px`);
    }
    classList.toggle("small-cards", small);
    classList.toggle("side-piles", sides);
    classList.toggle("see-through", this.seeThrough);
    if (!this.isEmpty) this.draw(this.board, undefined, false);
  }

  /** @param {Board} board @param {Change | undefined} change @param {boolean} animate */
  draw(board, change, animate) {
    const { variant, layout, geometry } = this;
    const before = this.isEmpty ? null : this.board;
    const moving = animate && !prefersReducedMotion();
    const plan = moving ? animationPlan(this, before, board, change) : undefined;
    const below = { x: (geometry.width - geometry.w) / 2, y: geometry.height + 9, z: 0, strip: 0 };
    const stock = geometry.slots.find((slot) => slot.kind === "stock");
    const source = change?.kind === "deal" ? { ...below, ...stock } : undefined;
    const faceDown = new Set(variant.faceDownCards?.(board));
    // A game with face-down cards is dealt from a face-down deck.
    const turned = variant.cards.filter(
      (card) => faceDown.has(card) !== (source ? faceDown.size > 0 : this.faceDown.has(card)),
    );
    this.board = board;
    this.placements = layout.place(geometry, board);
    this.faceDown = faceDown;
    this.hidden = this.seeThrough ? new Set() : faceDown;
    this.captions = layout.captions?.(geometry, board);
    this.cards.speedUp();
    this.cards.turn(faceDown, this.hidden);
    this.cards.arrange(geometry, this.placements, plan, source);
    if (plan) this.cards.flip(turned, plan);
    this.cards.mark("blocked", layout.shadesBlocked ? this.#blockedCards() : []);
    this.slots.draw(geometry.slots, this.captions);
  }

  /** The face-up cards of columns and places that cannot be picked up. */
  #blockedCards() {
    const { variant, board, geometry, faceDown } = this;
    const inPlay = geometry.slots.filter(({ kind }) => kind === "column" || kind === "place");
    return inPlay.flatMap(({ pile }) => {
      const free = variant.movableCards(board, pile);
      return variant
        .cardsIn(board, pile)
        .filter((card) => !faceDown.has(card) && !free.includes(card));
    });
  }

  /** Sends dragged cards back to where they lie. */
  returnDragged() {
    const plan = prefersReducedMotion() ? undefined : new Map();
    this.cards.arrange(this.geometry, this.placements, plan);
  }

  /** @param {string} name @param {Card | null} card It is marked with the cards lying on it. */
  markRun(name, card) {
    this.cards.mark(name, card ? this.variant.carried(this.board, card) : []);
  }

  /** @param {string} name @param {Move[]} moves What each would land on is marked. */
  markTargets(name, moves) {
    const slots = moves.map((move) => this.#targetSlot(move));
    const tops = slots.flatMap((slot) => this.cardsOn(slot).slice(-1));
    const empty = slots.filter((slot) => !this.cardsOn(slot).length);
    this.cards.mark(name, tops);
    this.slots.mark(name, empty);
  }

  /** @param {Slot} slot Its cards, buried first. */
  cardsOn(slot) {
    return [...this.placements].flatMap(([card, placed]) => (placed.slot === slot ? card : []));
  }

  /** @param {number | null} rank Hidden cards are left out, or a highlight would give them away. */
  cardsOfRank(rank) {
    return this.variant.cards.filter((card) => rankOf(card) === rank && !this.hidden.has(card));
  }

  /** @param {Point} point @returns {Pile | undefined} */
  pileAt(point) {
    const card = cardAt(this.geometry, this.placements, point);
    return (card ? this.placements.get(card)?.slot : slotAt(this.geometry, point))?.pile;
  }

  /** @param {CardMove} move Where its card lies, and where it would lie, or its partner does. */
  endsOf(move) {
    const { variant, layout, geometry, board, placements } = this;
    const after = layout.place(geometry, variant.applyStep(board, variant.stepOf(board, move)));
    return { from: placements.get(move.card), to: placements.get(move.to) ?? after.get(move.card) };
  }

  /** @returns {Box | undefined} What a player presses to draw. */
  get drawBox() {
    const { slots, w, h } = this.geometry;
    const stock = slots.find((slot) => slot.kind === "stock");
    if (!stock) return undefined;
    const { x, y } = this.placements.get(this.cardsOn(stock).at(-1) ?? "") ?? stock;
    return this.captions?.button ?? { x, y, width: w, height: h };
  }

  /** @param {Move} move A move onto a card, as when two are paired, aims at that card's slot. */
  #targetSlot(move) {
    const { to, cards } = this.variant.stepOf(this.board, move);
    const partner = "to" in move ? this.placements.get(move.to) : undefined;
    return partner?.slot ?? slotOf(this.geometry, to, cards[0]);
  }
}
