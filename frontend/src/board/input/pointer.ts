import { preferences } from "../../preferences.ts";
import { rankOf } from "../../rules/index.ts";
import type { Card, Pile } from "../../rules/types.ts";
import type { Point } from "../layouts/geometry.ts";
import { cardAt } from "../layouts/geometry.ts";
import type { Scene } from "../render/scene.ts";
import type { Selection } from "./selection.ts";

type Press = {
  /** The pointer's. */
  id: number;
  start: Point;
  card: Card | null;
  /** What it has turned out to be so far. */
  kind: "tap" | "long" | "drag" | "ignored";
};

type Tap = {
  card: Card | null;
  time: number;
  point: Point;
  /** Whether it may have changed what lies at that point. */
  acted: boolean;
  /** Whether it moved a card by itself, as a tap on a lone king may. */
  playedPile?: boolean;
  /** The stock that it dealt from. A second tap anywhere on that is at the same place. */
  stock?: Pile;
  /** The card that it picked up only because one tap could not move it. */
  unmoved?: Card | null;
};

/** Pixels: a drag that goes less far than `TAP_RADIUS` was a tap. */
const DRAG_STARTS = 6;
const TAP_RADIUS = 14;

/**
 * Milliseconds. A second tap between the first two limits may or may not be half of a double
 * click, so it gets the meaning that moves no card.
 */
const FAST_DOUBLE_CLICK = 320;
const SLOW_DOUBLE_CLICK = 500;
const LONG_PRESS = 450;
const PEEK_LINGERS = 1500;

/** Reads mouse, finger and pen: drag, tap-tap, double click, one tap, and peeking. */
export class Pointer {
  #press: Press | null = null;
  #lastTap: Tap | null = null;
  #timer = 0;
  #scene;
  #selection;

  constructor(scene: Scene, selection: Selection) {
    this.#scene = scene;
    this.#selection = selection;
    const { surface } = scene;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.cancel());
    surface.addEventListener("pointerleave", () => this.#press && this.cancel());
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    // A button that lies over the table, such as Next deal, is gone before its second click.
    addEventListener("pointerup", (event) => {
      if (event.composedPath().includes(surface)) return;
      const point = this.#pointOf(event);
      this.#lastTap = { card: null, time: event.timeStamp, point, acted: true };
    });
  }

  /** Ends the gesture under way, with no move. */
  cancel() {
    const dragged = this.#press?.kind === "drag";
    this.#press = null;
    this.#peek(null);
    if (!dragged) return;
    this.#selection.clear();
    this.#scene.markRun("dragged", null);
    this.#scene.markTargets("aimed-at", []);
    this.#scene.returnDragged();
  }

  #down(event: PointerEvent) {
    if (!event.isPrimary) return;
    this.cancel();
    const start = this.#pointOf(event);
    const card = cardAt(this.#scene.geometry, this.#scene.placements, start);
    const peeks = event.button !== 0 || event.ctrlKey;
    const press: Press = { id: event.pointerId, start, card, kind: peeks ? "ignored" : "tap" };
    this.#press = press;
    if (peeks) return this.#peek(card);
    if (!card) return;
    this.#timer = setTimeout(() => {
      press.kind = "long";
      this.#peek(card);
    }, LONG_PRESS);
  }

  #move(event: PointerEvent) {
    const press = this.#press;
    if (press?.id !== event.pointerId || press.kind === "ignored" || !press.card) return;
    const point = this.#pointOf(event);
    if (press.kind !== "drag") {
      // With a card selected, a press elsewhere is most likely a hurried tap on its target.
      const placing = this.#selection.card && this.#selection.card !== press.card;
      if (distance(point, press.start) < (placing ? TAP_RADIUS : DRAG_STARTS)) return;
      if (this.#draws(press)) return;
      this.#peek(null);
      press.kind =
        this.#selection.canPlay && this.#selection.pickUp(press.card) ? "drag" : "ignored";
      if (press.kind === "ignored") return;
      this.#scene.surface.setPointerCapture(event.pointerId);
      this.#scene.markRun("dragged", press.card);
    }
    // Escape, or another key, has cleared the selection.
    if (this.#selection.card !== press.card) return this.cancel();
    const { variant, board, cards, geometry } = this.#scene;
    const run = variant.carried(board, press.card);
    const strip = this.#scene.placements.get(press.card)?.strip ?? 0;
    cards.drag(run, this.#corner(press, point), Math.min(strip, geometry.strip));
    const to = this.#targetPile(press, point);
    const move = to && this.#selection.legalMoveTo(to);
    this.#scene.markTargets("aimed-at", move ? [move] : []);
  }

  #up(event: PointerEvent) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const point = this.#pointOf(event);
    if (press.kind === "drag") {
      const to = this.#targetPile(press, point);
      const moves = to && to !== this.#selection.pile;
      if (moves) this.#selection.putDown(to);
      this.cancel();
      if (moves || distance(point, press.start) >= TAP_RADIUS) return;
    }
    this.#press = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#peek(null), PEEK_LINGERS);
    const covered =
      (this.#scene.placements.get(press.card ?? "")?.strip ?? Infinity) < this.#scene.geometry.h;
    // A slow tap is still a tap, unless it was a look at a covered card.
    const looked = press.kind === "long" && covered && !preferences.oneTap && !this.#draws(press);
    if (press.kind !== "ignored" && !looked && this.#selection.canPlay)
      this.#tap(press, event.timeStamp);
  }

  /** @param press Whether it is on a stock, which draws however it is pressed or pulled. */
  #draws({ start }: Press) {
    return "draw" in (this.#selection.pileMove(this.#scene.pileAt(start)) ?? {});
  }

  #tap({ card, start, kind }: Press, time: number) {
    const [selection, last, { variant, board }] = [this.#selection, this.#lastTap, this.#scene];
    const pile = this.#scene.pileAt(start);
    const pileMove = selection.pileMove(pile);
    const again =
      last && (distance(start, last.point) < TAP_RADIUS || (pile && pile === last.stock));
    const since = again ? time - last.time : Infinity;
    // The second half of a double click must not also move the card that the first uncovered.
    const guarded = preferences.oneTap || last?.playedPile;
    if (guarded && last?.acted && since < SLOW_DOUBLE_CLICK) return;
    const draws = pileMove && "draw" in pileMove;
    // A draw that only turns cards over is not remembered, so that quick taps each draw.
    if (draws && !variant.drawCoversColumns) return selection.play(pileMove);
    const tap = { card: null, time, point: start, acted: true, playedPile: Boolean(pileMove) };
    this.#lastTap = draws ? { ...tap, stock: pile } : tap;
    if (pileMove) return selection.play(pileMove);
    if (card && card === last?.card && since < FAST_DOUBLE_CLICK) {
      const move = variant.doubleClickMove(board, card);
      if (move) return selection.play(move);
      const { doubleClickPile } = variant;
      if (selection.card === card) return doubleClickPile && selection.putDown(doubleClickPile);
    }
    if (pile && selection.pile && pile !== selection.pile) {
      // Nobody chose to hold that card, so a tap on one that cannot take it starts afresh.
      const afresh = card && selection.card === last?.unmoved && !selection.legalMoveTo(pile);
      if (!afresh) return selection.putDown(pile);
    }

    const oneTap = preferences.oneTap && kind !== "long";
    const move = card && oneTap && variant.oneTapMove(board, card);
    this.#lastTap = { ...tap, card, acted: Boolean(move), unmoved: oneTap && !move ? card : null };
    if (!card || card === selection.card) selection.clear();
    else if (move) selection.play(move);
    else selection.pickUp(card);
  }

  /** @param point The pile under the card, else under the pointer. */
  #targetPile(press: Press, point: Point) {
    const { geometry } = this.#scene;
    const middle = { x: this.#corner(press, point).x + geometry.w / 2, y: point.y };
    const piles = [middle, point].flatMap((each) => this.#scene.pileAt(each) ?? []);
    return piles.find((pile) => this.#selection.legalMoveTo(pile)) ?? piles.at(0);
  }

  /** @returns The dragged card's corner. */
  #corner({ card, start }: Press, point: Point): Point {
    const { x, y } = this.#scene.placements.get(card ?? "") ?? start;
    return { x: x + point.x - start.x, y: y + point.y - start.y };
  }

  #peek(card: Card | null) {
    clearTimeout(this.#timer);
    const shown = card && !this.#scene.hidden.has(card) ? card : null;
    this.#scene.cards.mark("peeked", shown ? [shown] : []);
    this.#scene.cards.mark("same-rank", this.#scene.cardsOfRank(shown ? rankOf(shown) : null));
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.#scene.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
