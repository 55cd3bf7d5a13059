import { _ } from "../../language.ts";
import { preferences } from "../../preferences.ts";
import { rankOf, variantOf } from "../../rules/index.ts";
import type { Board, Card, CardMove, Change, Move, Pile } from "../../rules/types.ts";
import type { Variant } from "../../rules/variant.ts";
import type { Box, Captions, Placement, Point, Slot } from "../layouts/geometry.ts";
import { cardAt, inLargePrint, slotAt, slotOf } from "../layouts/geometry.ts";
import { LAYOUTS } from "../layouts/index.ts";
import { animationPlan } from "./animation-plan.ts";
import { Cards, prefersReducedMotion } from "./cards.ts";
import { addChild } from "./elements.ts";
import { Slots } from "./slots.ts";

/** The scene is all that is drawn: one board of one game at one size, and the marks on it. */
export class Scene {
  root: HTMLElement;
  surface: HTMLElement;
  slots: Slots;
  cards: Cards;
  variant = variantOf({});
  board: Board = {};
  /** Empty until a board is drawn. */
  placements: Map<Card, Placement> = new Map();
  faceDown: Set<Card> = new Set();
  /** The cards whose faces are not drawn: those, unless they are seen through. */
  hidden: Set<Card> = new Set();
  seeThrough = false;
  captions: Captions | undefined;
  geometry = this.layout.measure(0, 0);

  constructor(root: HTMLElement) {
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

  /** @param variant Clears the table, and gives it this game's slots and cards. */
  setUp(variant: Variant) {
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

  draw(board: Board, change: Change | undefined, animate: boolean) {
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
    this.cards.arrange(geometry, this.placements, plan, turned, source);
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

  /** @param card It is marked with the cards lying on it. */
  markRun(name: string, card: Card | null) {
    this.cards.mark(name, card ? this.variant.carried(this.board, card) : []);
  }

  /** @param moves What each would land on is marked. */
  markTargets(name: string, moves: Move[]) {
    const slots = moves.map((move) => this.#targetSlot(move));
    const tops = slots.flatMap((slot) => this.cardsOn(slot).slice(-1));
    const empty = slots.filter((slot) => !this.cardsOn(slot).length);
    this.cards.mark(name, tops);
    this.slots.mark(name, empty);
  }

  /** @param slot Its cards, buried first. */
  cardsOn(slot: Slot) {
    return [...this.placements].flatMap(([card, placed]) => (placed.slot === slot ? card : []));
  }

  /** @param rank Hidden cards are left out, or a highlight would give them away. */
  cardsOfRank(rank: number | null) {
    return this.variant.cards.filter((card) => rankOf(card) === rank && !this.hidden.has(card));
  }

  pileAt(point: Point): Pile | undefined {
    const card = cardAt(this.geometry, this.placements, point);
    return (card ? this.placements.get(card)?.slot : slotAt(this.geometry, point))?.pile;
  }

  /** @param move Where its card lies, and where it would lie, or its partner does. */
  endsOf(move: CardMove) {
    const { variant, layout, geometry, board, placements } = this;
    const after = layout.place(geometry, variant.applyStep(board, variant.stepOf(board, move)));
    return { from: placements.get(move.card), to: placements.get(move.to) ?? after.get(move.card) };
  }

  /** @returns What a player presses to draw. */
  get drawBox(): Box | undefined {
    const { slots, w, h } = this.geometry;
    const stock = slots.find((slot) => slot.kind === "stock");
    if (!stock) return undefined;
    const { x, y } = this.placements.get(this.cardsOn(stock).at(-1) ?? "") ?? stock;
    return this.captions?.button ?? { x, y, width: w, height: h };
  }

  /** @param move A move onto a card, as when two are paired, aims at that card's slot. */
  #targetSlot(move: Move) {
    const { to, cards } = this.variant.stepOf(this.board, move);
    const partner = "to" in move ? this.placements.get(move.to) : undefined;
    return partner?.slot ?? slotOf(this.geometry, to, cards[0]);
  }
}
