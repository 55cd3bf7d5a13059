// Offered, hinted and judged moves, as arrows from the card to where it would lie, or at what draws.

import type { CardMove } from "../../rules/types.ts";
import type { Arrow } from "../board-view.ts";
import type { Point } from "../layouts/geometry.ts";
import type { Scene } from "./scene.ts";

const SIGNS: Partial<Record<Arrow["kind"], string>> = { safe: "✓", losing: "✕", unknown: "?" };

export function drawArrows(layer: HTMLElement, scene: Scene, arrows: Arrow[]) {
  const most = Math.max(...arrows.map(({ votes = 1 }) => votes));
  const weakestFirst = [...arrows].sort((a, b) => (a.votes ?? most) - (b.votes ?? most));
  const drawn = weakestFirst.map((each) => arrow(scene, each, most, placeOf(each, arrows)));
  layer.innerHTML = `<svg>${drawn.join("")}</svg>`;
  // The page's security policy allows no style in markup.
  for (const { style, dataset } of layer.querySelectorAll("g")) {
    const colour = dataset.colour ?? "";
    style.setProperty("color", colour);
    style.setProperty("--shaft", lighten(colour));
  }
}

/** A card may have several judged moves, and each one's sign has a place of its own on it. */
function placeOf(one: Arrow, arrows: Arrow[]) {
  const cardOf = ({ move }: Arrow) => "card" in move && move.card;
  return SIGNS[one.kind] ? arrows.filter((each) => cardOf(each) === cardOf(one)).indexOf(one) : 0;
}

/** @param size That of the votes. */
function moveEnds(scene: Scene, move: CardMove, size: number, place: number) {
  const { w, h } = scene.geometry;
  const { from, to } = scene.endsOf(move);
  if (!from || !to) return null;
  const step = place * 1.8 * Math.max(9, size);
  // A covered card has no room below its first sign.
  const [left, down] = from.strip < h * 0.8 ? [step, 0] : [0, step];
  return {
    // The votes sit on the card's edge, clear of its rank and suit.
    from: {
      x: from.x + w - size * 0.7 - left,
      y: from.y + Math.min(from.strip, h * 0.8) / 2 + down,
    },
    to: { x: to.x + w / 2, y: to.y + h * 0.4 },
    ring: "",
  };
}

/** @param scene A draw moves no card that can be named, so its arrow shows where to press. */
function drawEnds({ drawBox, geometry: { w, width: tableWidth } }: Scene) {
  if (!drawBox) return null;
  const { x, y, width, height } = drawBox;
  const inwards = x + width / 2 < tableWidth * 0.55 ? 1 : -1;
  const to = { x: x + width / 2 + inwards * (width / 2 - w * 0.2), y: y + height * 0.45 };
  return {
    from: { x: to.x + inwards * w * 0.95, y: to.y + w * 0.4 },
    to,
    ring: `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${w * 0.08}"/>`,
  };
}

/** @param most The votes of the favourite. */
function arrow(
  scene: Scene,
  { move, kind, votes, markOnly, initial, colour }: Arrow,
  most: number,
  place: number,
) {
  const { w } = scene.geometry;
  const size = Math.max(7, w * 0.12);
  const ends = "card" in move ? moveEnds(scene, move, size, place) : drawEnds(scene);
  if (!ends) return "";
  const { from, to, ring } = ends;
  // A bow keeps two arrows along one row apart.
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.14,
    y: (from.y + to.y) / 2 - (to.x - from.x) * 0.14,
  };
  const width = (2.5 + w * 0.06) * (0.6 + (0.4 * (votes ?? most)) / most);
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  /** @param aside In widths of the shaft, from the tip. */
  const head = (back: number, aside: number) =>
    at({
      x: to.x - width * (back * Math.cos(angle) - aside * Math.sin(angle)),
      y: to.y - width * (back * Math.sin(angle) + aside * Math.cos(angle)),
    });
  const line = `<path class="shaft" d="M${at(from)}Q${at(bend)} ${head(2.6, 0)}" stroke-width="${width}"/>
    <path class="tip" d="M${at(to)}L${head(2.6, 1.5)} ${head(2.6, -1.5)}Z"/>`;
  // An initial comes from a name, so it is written as a character reference and is never markup.
  const text = SIGNS[kind] ?? (initial ? `&#${initial.codePointAt(0)};` : Number(votes) || "");
  const radius = text
    ? Math.max(9, size) * Math.max(1, 0.45 * `${votes ?? ""}`.length)
    : size * 0.7;
  return `<g class="arrow ${kind}-arrow" data-colour="${colour ?? ""}">${ring}${markOnly ? "" : line}
    <circle cx="${from.x}" cy="${from.y}" r="${radius}"/>
    <text x="${from.x}" y="${from.y}" font-size="${Math.max(12, size * 1.3)}">${text}</text></g>`;
}

const at = ({ x, y }: Point) => `${x} ${y}`;

/** A person's colour is dark enough for white letters, and so too dark for a line on the table. */
function lighten(hex: string) {
  const lighter = (channel: string) => Math.round(Number.parseInt(channel, 16) * 0.6) + 102;
  return hex.replace(/\w\w/g, (channel) => lighter(channel).toString(16));
}
