// The card elements. A card is in its place at once and only its face travels there,
// so what a click finds never depends on an animation.

import { suitOf } from "../../rules/index.js";
import { face } from "../art/card-faces.js";
import { SEGMENT_TIME } from "./animation-plan.js";
import { addChild, position } from "./elements.js";

/** @import { Card } from "../../rules/types.js" */
/** @import { Geometry, Point, Placement } from "../layouts/geometry.js" */
/** @import { Segment } from "./animation-plan.js" */

const MOVING_Z = 100;
const EASING = "cubic-bezier(.25, .6, .3, 1)";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class CardView {
  /** @type {Placement} */
  at = { x: 0, y: 0, z: 0, strip: 0 };
  /** @type {Animation[]} */
  animations = [];
  /** @type {boolean | undefined} */
  down;

  /** @param {HTMLElement} parent @param {Card} card */
  constructor(parent, card) {
    this.element = addChild(parent, "playing-card");
    this.element.dataset.card = card;
    this.face = addChild(this.element, "card-face");
  }

  /** @param {Card} card @param {boolean} down Nothing of a face-down card's face is drawn. */
  turn(card, down) {
    if (down === this.down) return;
    this.down = down;
    this.element.toggleAttribute("data-down", down);
    this.element.classList.toggle(`suit-${suitOf(card)}`, !down);
    this.face.innerHTML = down ? "" : face(card);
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

  /** @param {Set<Card>} faceDown */
  turn(faceDown) {
    for (const [card, view] of this.views) view.turn(card, faceDown.has(card));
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
      // A tight column shrinks rank and suit to fit the strip that shows.
      const scale = Math.min(
        geometry.small ? 1.42 : 0.9,
        (placement.strip || geometry.h) / geometry.w / 0.31,
      );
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
