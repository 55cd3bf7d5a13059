// The card elements. A card is in its place at once and only its face travels there,
// so what a click finds never depends on an animation.

import { suitOf } from "../../rules/index.js";
import { face } from "../art/card-faces.js";
import { indexScale, largeIndexScale, TIGHT_STRIP } from "../layouts/geometry.js";
import { SEGMENT_TIME } from "./animation-plan.js";
import { addChild, position } from "./elements.js";

/** @import { Card } from "../../rules/types.js" */
/** @import { Geometry, Point, Placement } from "../layouts/geometry.js" */
/** @import { Segment } from "./animation-plan.js" */

const MOVING_Z = 100;
const FLIP_TIME = 220;
const EASING = "cubic-bezier(.25, .6, .3, 1)";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class CardView {
  /** @type {Placement} */
  at = { x: 0, y: 0, z: 0, strip: 0 };
  /** @type {Animation[]} */
  animations = [];
  /** @type {boolean | undefined} */
  down;
  /** @type {boolean | undefined} */
  hidden;

  /** @param {HTMLElement} parent @param {Card} card */
  constructor(parent, card) {
    this.element = addChild(parent, "playing-card");
    this.element.dataset.card = card;
    this.face = addChild(this.element, "card-face");
  }

  /** @param {Card} card @param {boolean} down @param {boolean} hidden Then no face is drawn. */
  turn(card, down, hidden) {
    if (down !== this.down) this.element.toggleAttribute("data-down", down);
    this.down = down;
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.element.classList.toggle(`suit-${suitOf(card)}`, !hidden);
    this.face.innerHTML = hidden ? "" : face(card);
  }

  /** @param {number} delay A card that turns up keeps its back until it is edge on. */
  flip(delay) {
    const transform = ["scaleX(1)", "scaleX(0)", "scaleX(1)"];
    const timing = { delay, duration: FLIP_TIME };
    this.animations.push(this.face.animate({ transform }, { ...timing, composite: "add" }));
    if (this.down) return;
    const back = { duration: delay + FLIP_TIME / 2, pseudoElement: "::after" };
    this.animations.push(this.face.animate({ visibility: ["visible", "visible"] }, back));
  }

  /** @returns {Placement} Where its face is drawn at this moment. */
  drawnAt() {
    if (this.animations[0]?.playState !== "running") return this.at;
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    return { ...this.at, x: this.at.x + e, y: this.at.y + f, slot: undefined };
  }

  /** @param {Placement} placement */
  moveTo(placement) {
    for (const animation of this.animations.splice(0)) animation.cancel();
    this.at = placement;
    position(this.element, placement);
    this.element.style.zIndex = `${placement.z}`;
  }

  /** @param {Placement} from @param {Segment[]} segments The last ends where the card now is. */
  animate(from, segments) {
    const duration = segments[segments.length - 1].start + SEGMENT_TIME;
    const stops = [from, ...segments.slice(0, -1).map((segment) => segment.to), this.at];
    /** @param {Point} point @param {number} time */
    const keyframe = ({ x, y }, time) => ({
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
  /** @type {Map<Card, CardView>} */
  views = new Map();

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.parent = parent;
  }

  /** @param {readonly Card[]} cards */
  create(cards) {
    this.parent.replaceChildren();
    this.views = new Map(cards.map((card) => [card, new CardView(this.parent, card)]));
  }

  /** @param {Set<Card>} faceDown @param {Set<Card>} hidden */
  turn(faceDown, hidden) {
    for (const [card, view] of this.views) view.turn(card, faceDown.has(card), hidden.has(card));
  }

  /** @param {Card[]} cards @param {Map<Card, Segment[]>} plan Each turns over as it sets off. */
  flip(cards, plan) {
    for (const card of cards) this.views.get(card)?.flip(plan.get(card)?.[0].start ?? 0);
  }

  /**
   * @param {Geometry} geometry @param {Map<Card, Placement>} placements
   * @param {Map<Card, Segment[]>} [plan] Without it nothing is animated.
   * @param {Placement} [source] Where all the cards come from, in a deal.
   */
  arrange(geometry, placements, plan, source) {
    const drawnAt = [...this.views.values()].map((view) => source ?? view.drawnAt());
    [...this.views].forEach(([card, view], i) => {
      const placement = placements.get(card) ?? view.at;
      const { element, at } = view;
      element.dataset.pile = placement.slot?.pile ?? "";
      element.classList.toggle("buried", !placement.strip);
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

  /** @param {Card[]} cards @param {Point} point The first card's corner. @param {number} strip */
  drag(cards, { x, y }, strip) {
    cards.forEach((card, i) => {
      const view = this.views.get(card);
      view?.moveTo({ x, y: y + i * strip, z: 2 * MOVING_Z + i, strip });
    });
  }

  /** @param {string} name A class that these cards get and all others lose. @param {Card[]} cards */
  mark(name, cards) {
    for (const [card, view] of this.views)
      view.element.classList.toggle(name, cards.includes(card));
  }

  /** @param {Card[]} cards */
  shake(cards) {
    if (prefersReducedMotion()) return;
    const transform = [0, -6, 5, -3, 0].map((share) => `translateX(${share}%)`);
    for (const card of cards) this.views.get(card)?.face.animate({ transform }, 240);
  }
}
