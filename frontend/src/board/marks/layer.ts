import type { Card, Pile } from "../../rules/types.ts";
import type { Point } from "../layouts/geometry.ts";
import { slotOf } from "../layouts/geometry.ts";
import { addChild, position } from "../render/elements.ts";
import type { Scene } from "../render/scene.ts";

/** A ring on a card, or an arrow from it. */
export type Mark = { card: Card; to?: Pile | Card };
/** One person's marks. */
export type Marking = { marks: Mark[]; colour: string; name?: string };

/** @param card A mark on any other would tell where it is hidden. */
export const isInView = ({ placements, faceDown }: Scene, card: Card) =>
  !faceDown.has(card) && !!placements.get(card)?.strip;

/** Draws rings and arrows over a table's cards. Needs styles/game/marks.css. */
export class MarkLayer {
  #markings: Marking[] = [];
  #scene;
  #layer;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#layer = addChild(scene.surface, "marks");
    new ResizeObserver(() => this.show(this.#markings)).observe(scene.root);
  }

  /** @param markings Later ones lie on top. */
  show(markings: Marking[]) {
    this.#markings = markings;
    this.#layer.replaceChildren();
    /** How many names each card carries so far. */
    const named: Map<Card, number> = new Map();
    for (const { marks, colour, name } of markings) {
      const shown = marks.filter(({ card }) => isInView(this.#scene, card));
      if (!shown.length) continue;
      const group = addChild(this.#layer, "marking");
      group.style.setProperty("--mark", colour);
      for (const mark of shown) this.#draw(group, mark);
      if (!name) continue;
      const { card } = shown[0];
      this.#label(group, name, card, named.get(card) ?? 0);
      named.set(card, (named.get(card) ?? 0) + 1);
    }
  }

  #draw(group: HTMLElement, { card, to }: Mark) {
    const { w } = this.#scene.geometry;
    const { x, y, height } = this.#faceOf(card);
    if (!to) {
      const ring = addChild(group, "mark-ring");
      position(ring, { x, y });
      ring.style.height = `${height}px`;
      return;
    }
    const [from, end] = [{ x: x + w * 0.72, y: y + height / 2 }, this.#endOf(card, to)];
    const [across, down] = [end.x - from.x, end.y - from.y];
    const { style } = addChild(group, "mark-arrow");
    style.width = `${Math.hypot(across, down)}px`;
    style.transform = `translate(${from.x}px, ${from.y}px) rotate(${Math.atan2(down, across)}rad)`;
  }

  #label(group: HTMLElement, name: string, card: Card, row: number) {
    const { w, width } = this.#scene.geometry;
    const { x, y, height } = this.#faceOf(card);
    const label = addChild(group, "mark-name emoji", "bdi");
    label.textContent = name;
    // It keeps to the card's right, clear of the ranks, and inside the table.
    const left = Math.min(x + Math.max(w * 0.55, w - label.offsetWidth), width - label.offsetWidth);
    const top = y + height + (row - 0.5) * label.offsetHeight;
    position(label, { x: left, y: top });
  }

  /** @param card The part of it that shows. */
  #faceOf(card: Card) {
    const { x = 0, y = 0, strip = 0 } = this.#scene.placements.get(card) ?? {};
    return { x, y, height: strip };
  }

  #endOf(card: Card, to: Pile | Card): Point {
    const { geometry, placements, variant, board } = this.#scene;
    const isCard = placements.has(to);
    const slot = slotOf(geometry, isCard ? variant.pileOf(board, to) : to, card);
    const top = placements.get(isCard ? to : (this.#scene.cardsOn(slot).at(-1) ?? ""));
    const { x, y } = top ?? slot ?? this.#faceOf(card);
    return { x: x + geometry.w / 2, y: y + geometry.h / 2 };
  }
}
