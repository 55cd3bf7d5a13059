// The 52 card elements. A card is in its place at once and only its face travels there,
// so what a click finds never depends on an animation.

import { DECK } from "../../rules/index.js";
import { face } from "../art/card-faces.js";
import { LEG_TIME } from "./animation-plan.js";
import { part, put } from "./elements.js";

/** @import { Card } from "../../rules/types.js" */
/** @import { Layout, Point, Spot } from "../layouts/freecell.js" */
/** @import { Leg } from "./animation-plan.js" */

const AIRBORNE = 100;
const EASING = "cubic-bezier(.25, .6, .3, 1)";

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

class CardView {
  /** @type {Spot} */
  at = { x: 0, y: 0, z: 0, pile: "", strip: 0 };
  /** @type {Animation[]} */
  flight = [];

  /** @param {HTMLElement} parent @param {Card} card */
  constructor(parent, card) {
    this.element = part(parent, `playing-card suit-${card[1]}`);
    this.element.dataset.card = card;
    this.face = part(this.element, "card-face");
    this.face.innerHTML = face(card);
  }

  /** @returns {Spot} Where the eye has it. */
  seen() {
    if (this.flight[0]?.playState !== "running") return this.at;
    const { e, f } = new DOMMatrix(getComputedStyle(this.face).transform);
    return { ...this.at, x: this.at.x + e, y: this.at.y + f, pile: "" };
  }

  /** @param {Spot} spot */
  moveTo(spot) {
    for (const animation of this.flight.splice(0)) animation.cancel();
    this.at = spot;
    put(this.element, spot);
    this.element.style.zIndex = `${spot.z}`;
  }

  /** @param {Spot} from @param {Leg[]} legs The last ends where the card now is. */
  fly(from, legs) {
    const duration = legs[legs.length - 1].start + LEG_TIME;
    const stops = [from, ...legs.slice(0, -1).map((leg) => leg.to), this.at];
    /** @param {Point} point @param {number} time */
    const frame = ({ x, y }, time) => ({
      transform: `translate(${x - this.at.x}px, ${y - this.at.y}px)`,
      offset: time / duration,
      easing: EASING,
    });
    const frames = legs.flatMap(({ start }, i) => [
      frame(stops[i], start),
      frame(stops[i + 1], start + LEG_TIME),
    ]);
    this.flight = [this.face.animate([frame(from, 0), ...frames], duration)];
    if (from.pile === this.at.pile && legs.length === 1) return;
    const zIndex = AIRBORNE + this.at.z;
    const waiting = { zIndex: from.z, easing: "step-end" };
    const heights = [waiting, { zIndex, offset: legs[0].start / duration }, { zIndex }];
    this.flight.push(this.element.animate(heights, duration));
  }
}

export class Deck {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.views = new Map(DECK.map((card) => [card, new CardView(parent, card)]));
  }

  /**
   * @param {Layout} layout @param {Map<Card, Spot>} spots
   * @param {Map<Card, Leg[]>} [legs] Without them nothing is animated.
   * @param {Spot} [source] Where all the cards come from, in a deal.
   */
  lay(layout, spots, legs, source) {
    const seen = [...this.views.values()].map((view) => source ?? view.seen());
    [...this.views].forEach(([card, view], i) => {
      const spot = spots.get(card) ?? view.at;
      const { element, at } = view;
      element.dataset.pile = spot.pile;
      element.classList.toggle("buried", !spot.strip);
      // A tight column shrinks rank and suit to fit the strip that shows.
      const scale = Math.min(layout.small ? 1.42 : 0.9, (spot.strip || layout.h) / layout.w / 0.31);
      element.style.setProperty("--index", scale.toFixed(2));
      const stays = at.x === spot.x && at.y === spot.y && at.z === spot.z;
      if (legs && stays && !legs.has(card)) return;
      view.moveTo(spot);
      if (legs) view.fly(seen[i], legs.get(card) ?? [{ start: 0, to: spot }]);
    });
  }

  /** Whatever is still in the air gets out of the way of the next move. */
  hurry() {
    for (const { flight } of this.views.values()) {
      for (const animation of flight) {
        const end = Number(animation.effect?.getComputedTiming().endTime);
        animation.playbackRate = Math.max(2, (end - Number(animation.currentTime)) / LEG_TIME);
      }
    }
  }

  /** @param {Card[]} cards @param {Point} point The first card's corner. @param {number} strip */
  carry(cards, { x, y }, strip) {
    cards.forEach((card, i) => {
      const view = this.views.get(card);
      view?.moveTo({ pile: "", x, y: y + i * strip, z: 2 * AIRBORNE + i, strip });
    });
  }

  /** @param {string} name A class that these cards get and all others lose. @param {Card[]} cards */
  mark(name, cards) {
    for (const [card, view] of this.views)
      view.element.classList.toggle(name, cards.includes(card));
  }

  /** @param {Card[]} cards */
  shake(cards) {
    if (wantsStillness()) return;
    const transform = [0, -6, 5, -3, 0].map((share) => `translateX(${share}%)`);
    for (const card of cards) this.views.get(card)?.face.animate({ transform }, 240);
  }
}
