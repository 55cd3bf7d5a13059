// The card elements. A card is in its place at once and only its face travels there,
// so what a click finds never depends on an animation.

import { suitOf } from "../../rules/index.ts";
import type { Card } from "../../rules/types.ts";
import { face } from "../art/card-faces.ts";
import type { Geometry, Placement, Point } from "../layouts/geometry.ts";
import { indexScale, largeIndexScale, TIGHT_STRIP } from "../layouts/geometry.ts";
import type { Segment } from "./animation-plan.ts";
import { SEGMENT_TIME } from "./animation-plan.ts";
import { addChild, position } from "./elements.ts";

const MOVING_Z = 100;
const EASING = "cubic-bezier(.25, .6, .3, 1)";

/** The share of its way that a card has gone when it is edge on. */
const TURNING_POINT = 0.75;

/** Holds a value for `time`. Unlike an animation that runs, it costs the main thread no frames. */
const held = (time: number) => ({ delay: time, fill: "backwards" }) as const;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class CardView {
  element: HTMLElement;
  face: HTMLElement;
  at: Placement = { x: 0, y: 0, z: 0, strip: 0 };
  animations: Animation[] = [];
  down: boolean | undefined;
  hidden: boolean | undefined;

  constructor(parent: HTMLElement, card: Card) {
    this.element = addChild(parent, "playing-card");
    this.element.dataset.card = card;
    this.face = addChild(this.element, "card-face");
  }

  /** @param hidden Then no face is drawn. */
  turn(card: Card, down: boolean, hidden: boolean) {
    if (down !== this.down) this.element.toggleAttribute("data-down", down);
    this.down = down;
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.element.classList.toggle(`suit-${suitOf(card)}`, !hidden);
    this.face.innerHTML = hidden ? "" : face(card);
  }

  /** @returns Where its face is drawn at this moment. */
  drawnAt(): Placement {
    if (this.animations[0]?.playState !== "running") return this.at;
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    return { ...this.at, x: this.at.x + e, y: this.at.y + f, slot: undefined };
  }

  moveTo(placement: Placement) {
    for (const animation of this.animations.splice(0)) animation.cancel();
    this.element.classList.remove("turning");
    this.at = placement;
    position(this.element, placement);
    this.element.style.zIndex = `${placement.z}`;
  }

  /**
   * One transform carries both the travel and the turn, so that the compositor can run it.
   * @param segments The last ends where the card now is.
   * @param turns Whether it turns over in the first of them.
   */
  animate(from: Placement, segments: Segment[], turns: boolean) {
    const duration = segments[segments.length - 1].start + SEGMENT_TIME;
    const stops = [from, ...segments.slice(0, -1).map((segment) => segment.to), this.at];
    const keyframe = ({ x, y }: Point, time: number, width = 1) => ({
      transform: `translate(${x - this.at.x}px, ${y - this.at.y}px) scaleX(${width})`,
      offset: time / duration,
      easing: EASING,
    });
    const keyframes = segments.flatMap(({ start }, i) => [
      keyframe(stops[i], start),
      keyframe(stops[i + 1], start + SEGMENT_TIME),
    ]);
    const setsOff = segments[0].start;
    const edgeOn = setsOff + SEGMENT_TIME / 2;
    if (turns) {
      const along = (axis: "x" | "y") => from[axis] + (stops[1][axis] - from[axis]) * TURNING_POINT;
      keyframes[0].easing = "linear";
      keyframes.splice(1, 0, keyframe({ x: along("x"), y: along("y") }, edgeOn, 0));
    }
    this.animations = [this.face.animate([keyframe(from, 0), ...keyframes], duration)];
    if (turns && !this.down) this.#keepBack(edgeOn);
    if (from.slot?.pile === this.at.slot?.pile && segments.length === 1) return;
    this.#holdHeight(MOVING_Z + this.at.z, duration);
    if (setsOff) this.#holdHeight(from.z, setsOff);
  }

  /** Animating the back itself would recompute the page's styles for each card. */
  #keepBack(time: number) {
    const wait = this.element.animate(null, held(time));
    this.animations.push(wait);
    this.element.classList.add("turning");
    wait.onfinish = () => this.element.classList.remove("turning");
  }

  #holdHeight(z: number, time: number) {
    this.animations.push(this.element.animate({ zIndex: [z, z] }, held(time)));
  }
}

/** Holds one permanent element for each card of the game, and moves and marks them. */
export class Cards {
  parent: HTMLElement;
  views: Map<Card, CardView> = new Map();

  constructor(parent: HTMLElement) {
    this.parent = parent;
  }

  create(cards: readonly Card[]) {
    this.parent.replaceChildren();
    this.views = new Map(cards.map((card) => [card, new CardView(this.parent, card)]));
  }

  turn(faceDown: Set<Card>, hidden: Set<Card>) {
    for (const [card, view] of this.views) view.turn(card, faceDown.has(card), hidden.has(card));
  }

  /**
   * @param plan Without it nothing is animated.
   * @param turned These turn over as they set off.
   * @param source Where all the cards come from, in a deal.
   */
  arrange(
    geometry: Geometry,
    placements: Map<Card, Placement>,
    plan?: Map<Card, Segment[]>,
    turned: Card[] = [],
    source?: Placement,
  ) {
    const drawnAt = [...this.views.values()].map((view) => source ?? view.drawnAt());
    [...this.views].forEach(([card, view], i) => {
      const placement = placements.get(card) ?? view.at;
      const { element, at } = view;
      const pile = placement.slot?.pile ?? "";
      if (element.dataset.pile !== pile) element.dataset.pile = pile;
      element.classList.toggle("buried", !placement.strip);
      element.classList.toggle("covered", placement.strip > 0 && placement.strip < geometry.h);
      element.classList.toggle("tight", placement.strip > 0 && placement.strip < TIGHT_STRIP);
      element.classList.toggle("fanned", (placement.side ?? geometry.w) < geometry.w);
      const scale = geometry.largePrint
        ? largeIndexScale(geometry, placement)
        : Math.min(geometry.small ? Infinity : 0.9, indexScale(geometry, placement));
      element.style.setProperty("--index", scale.toFixed(2));
      const stays = at.x === placement.x && at.y === placement.y && at.z === placement.z;
      const turns = turned.includes(card);
      if (plan && stays && !turns && !plan.has(card)) return;
      view.moveTo(placement);
      if (plan) view.animate(drawnAt[i], plan.get(card) ?? [{ start: 0, to: placement }], turns);
    });
  }

  /** Running animations finish early, so as not to overlap those of the next move. */
  speedUp() {
    for (const { animations } of this.views.values()) {
      for (const animation of animations) {
        const end = Number(animation.effect?.getComputedTiming().endTime);
        animation.playbackRate = Math.max(2, (end - Number(animation.currentTime)) / SEGMENT_TIME);
      }
    }
  }

  /** @param point The first card's corner. */
  drag(cards: Card[], { x, y }: Point, strip: number) {
    cards.forEach((card, i) => {
      const view = this.views.get(card);
      view?.moveTo({ x, y: y + i * strip, z: 2 * MOVING_Z + i, strip });
    });
  }

  /** @param name A class that these cards get and all others lose. */
  mark(name: string, cards: Card[]) {
    for (const [card, view] of this.views)
      view.element.classList.toggle(name, cards.includes(card));
  }

  shake(cards: Card[]) {
    if (prefersReducedMotion()) return;
    const transform = [0, -6, 5, -3, 0].map((share) => `translateX(${share}%)`);
    for (const card of cards) this.views.get(card)?.face.animate({ transform }, 240);
  }
}
