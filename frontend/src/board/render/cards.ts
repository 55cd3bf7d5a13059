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
const FLIP_TIME = 220;
const EASING = "cubic-bezier(.25, .6, .3, 1)";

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

  /** @param delay A card that turns up keeps its back until it is edge on. */
  flip(delay: number) {
    const transform = ["scaleX(1)", "scaleX(0)", "scaleX(1)"];
    const timing = { delay, duration: FLIP_TIME };
    this.animations.push(this.face.animate({ transform }, { ...timing, composite: "add" }));
    if (this.down) return;
    const back = { duration: delay + FLIP_TIME / 2, pseudoElement: "::after" };
    this.animations.push(this.face.animate({ visibility: ["visible", "visible"] }, back));
  }

  /** @returns Where its face is drawn at this moment. */
  drawnAt(): Placement {
    if (this.animations[0]?.playState !== "running") return this.at;
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    return { ...this.at, x: this.at.x + e, y: this.at.y + f, slot: undefined };
  }

  moveTo(placement: Placement) {
    for (const animation of this.animations.splice(0)) animation.cancel();
    this.at = placement;
    position(this.element, placement);
    this.element.style.zIndex = `${placement.z}`;
  }

  /** @param segments The last ends where the card now is. */
  animate(from: Placement, segments: Segment[]) {
    const duration = segments[segments.length - 1].start + SEGMENT_TIME;
    const stops = [from, ...segments.slice(0, -1).map((segment) => segment.to), this.at];
    const keyframe = ({ x, y }: Point, time: number) => ({
      transform: `translate(${x - this.at.x}px, ${y - this.at.y}px)`,
      offset: time / duration,
      easing: EASING,
    });
    const keyframes = segments.flatMap(({ start }, i) => [
      keyframe(stops[i], start),
      keyframe(stops[i + 1], start + SEGMENT_TIME),
    ]);
    this.animations = [this.face.animate([keyframe(from, 0), ...keyframes], duration)];
    if (from.slot?.pile === this.at.slot?.pile && segments.length === 1) return;
    const zIndex = MOVING_Z + this.at.z;
    const waiting = { zIndex: from.z, easing: "step-end" };
    const heights = [waiting, { zIndex, offset: segments[0].start / duration }, { zIndex }];
    this.animations.push(this.element.animate(heights, duration));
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

  /** @param plan Each turns over as it sets off. */
  flip(cards: Card[], plan: Map<Card, Segment[]>) {
    for (const card of cards) this.views.get(card)?.flip(plan.get(card)?.[0].start ?? 0);
  }

  /**
   * @param plan Without it nothing is animated.
   * @param source Where all the cards come from, in a deal.
   */
  arrange(
    geometry: Geometry,
    placements: Map<Card, Placement>,
    plan?: Map<Card, Segment[]>,
    source?: Placement,
  ) {
    const drawnAt = [...this.views.values()].map((view) => source ?? view.drawnAt());
    [...this.views].forEach(([card, view], i) => {
      const placement = placements.get(card) ?? view.at;
      const { element, at } = view;
      element.dataset.pile = placement.slot?.pile ?? "";
      element.classList.toggle("buried", !placement.strip);
      element.classList.toggle("covered", placement.strip > 0 && placement.strip < geometry.h);
      element.classList.toggle("tight", placement.strip > 0 && placement.strip < TIGHT_STRIP);
      element.classList.toggle("fanned", (placement.side ?? geometry.w) < geometry.w);
      const scale = geometry.largePrint
        ? largeIndexScale(geometry, placement)
        : Math.min(geometry.small ? Infinity : 0.9, indexScale(geometry, placement));
      element.style.setProperty("--index", scale.toFixed(2));
      const stays = at.x === placement.x && at.y === placement.y && at.z === placement.z;
      if (plan && stays && !plan.has(card)) return;
      view.moveTo(placement);
      if (plan) view.animate(drawnAt[i], plan.get(card) ?? [{ start: 0, to: placement }]);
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
