// Twelve portraits from shared parts. Each has its own hair, headwear and thing in hand.

import type { Card } from "../../rules/types.ts";

const [INK, GOLD, PAPER, STEEL, LEAF] = ["#2a2830", "#dcae4a", "#fffaf0", "#b9c6cc", "#5d8a5a"];
const SUIT = "currentColor";

const shape = (fill: string, d: string) => `<path fill="${fill}" d="${d}"/>`;

/** @param d With no length, dots. */
const line = (colour: string, width: number, d: string) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;

const HOUSES: Record<string, { skin: string; hair: string[]; beard: string; crown: string }> = {
  C: {
    skin: "#c98f62",
    hair: ["#3b2a22", "#2f2320", "#6b6461"],
    beard: "q-3 13 2 20 4 0 5 4 5-1 8 3 3-4 8-3 1-4 5-4 5-7 2-20",
    crown: "l-2-19h7v7h7V42h10v9h7v-7h7l-2 19",
  },
  D: {
    skin: "#f6d5b3",
    hair: ["#e0b455", "#c4622d", "#c4622d"],
    beard: "q-1 19 8 31l7-8 7 8q9-12 8-31",
    crown: "l-4-19 8 8 4-11 5 10 8-13 8 13 5-10 4 11 8-8-4 19",
  },
  H: {
    skin: "#f2c8a2",
    hair: ["#9a5a2e", "#e6c26a", "#f1ece2"],
    beard: "c-4 18 5 27 15 27s19-9 15-27",
    crown: "c-10-14 0-22 9-15 0-11 16-11 16 0 9-7 19 1 9 15",
  },
  S: {
    skin: "#e8bd94",
    hair: ["#2f2b33", "#3d3547", "#cfd2d6"],
    beard: "q0 21 15 35 15-14 15-35",
    crown: "l-5-20q10 13 14 10t8-15q4 12 8 15t14-10l-5 20",
  },
};

const STAFF = line(INK, 4.2, "M81 131V62") + line(GOLD, 2.2, "M81 131V62");
const STEM = line(LEAF, 2, "M80 120q4-16 1-32") + shape(LEAF, "M82 106q0-9 8-11 0 9-8 11");

const flower = (petals: string, colour: string) => STEM + shape(colour, petals);

const IN_HAND: Record<Card, string> = {
  KS: shape(STEEL, "M78 104V56l3-8 3 8v48z") + shape(GOLD, "M73 103h16v4h-6v18h-4v-18h-6z"),
  KH: STAFF + shape(SUIT, "M81 65c-14-9-4-18 0-10 4-8 14 1 0 10z"),
  KD: shape(STEEL, "M81 62q5 0 8-5 4 11 0 22-3-5-8-5z") + STAFF,
  KC: STAFF + shape(GOLD, "M80 54v-3h-3v-2h3v-3h2v3h3v2h-3v3a6 6 0 1 1-2 0z"),
  QS: flower("M81 91q-8-3-7-14l5 4 2-8 3 8 5-4q0 11-8 14z", "#8f7cc0"),
  QH: flower("M77 80c0-7 9-7 9 0 7 1 5 9 0 9-2 5-9 4-9 0-6-1-5-9 0-9z", SUIT),
  QD:
    shape(PAPER, "M79 116 67 96q12-10 24 2z") + line(SUIT, 1, "m79 114-6-19m6 19 1-21m-1 21 7-18"),
  QC: flower("m81 74 2 6 6-1-4 5 4 5-6-1-2 5-2-5-6 1 4-5-4-5 6 1z", PAPER),
  JS: STAFF + shape(STEEL, "M81 66q-9-6 0-22 9 16 0 22z"),
  JH: shape(PAPER, "m70 101 19-4 3 14-19 4z") + line(SUIT, 4, "M81 106h0"),
  JD: STAFF + shape(SUIT, "M81 50h10l-3 7 3 7H81z"),
  JC: line("#8a5a32", 3, "M78 58q18 34 0 70") + line(INK, 0.6, "M78 58v70"),
};

/**
 * @param card A jack, queen or king.
 * @param badge Worn on the chest.
 */
export function court(card: Card, badge: string) {
  const [rank, suit] = card;
  const { skin, beard, crown, ...house } = HOUSES[suit];
  const hair = house.hair["JQK".indexOf(rank)];
  const head = shape(skin, "M45 88v14q5 5 10 0V88") + shape(skin, "M36 64v14c0 22 28 22 28 0V64z");
  const look = [
    `<g opacity=".3">${line("#e2574c", 5, "M41 83h0m19 0h0")}</g>`,
    line(INK, 2.8, "M45.5 76h0m11 0h0"),
    line(INK, 1, "M42 72q3-2 6-.5m6 0q3-1.5 6 .5m-8.5 5 1.5 5.5h-3"),
  ].join("");
  const figure = {
    J: () => [
      shape(hair, "M34 64q-6 16-3 25 5 4 19 2 14 2 19-2 3-9-3-25z"),
      shape(SUIT, "M17 132c0-22 12-30 33-30s33 8 33 30z"),
      line(GOLD, 2.5, "m29 111-3 19m45-19 3 19"),
      head,
      shape(PAPER, "m43 97 7 8 7-8 9 7-8 9-8-8-8 8-8-9z"),
      look + line(INK, 1, "M47 87.5q4 2.5 8-1"),
      shape(PAPER, "M42 57C28 58 19 50 17 39c13 0 22 6 25 18z"),
      shape(SUIT, "M34 65c-9-10 6-19 22-18 18 1 22 12 10 18z"),
      shape(GOLD, "M34 62q16-6 32 0v6q-16-6-32 0z"),
    ],
    Q: () => [
      shape(hair, "M50 55c-21 0-20 20-20 28s-8 12-5 25h50c3-13-5-17-5-25s1-28-20-28z"),
      shape(SUIT, "M18 132c0-20 11-29 32-29s32 9 32 29z"),
      shape(GOLD, "M31 107q19 17 38 0l-5-3H36z") + shape(skin, "M36 104l9-4h10l9 4q-14 14-28 0z"),
      head + look,
      `<g stroke="none">${shape(hair, "M34 79V62h32v17q-3-10-16-15-13 5-16 15z")}</g>`,
      line(INK, 0.9, "M36 75q4-7 14-11 10 4 14 11"),
      `<g stroke="none">${shape("#b8323a", "M47 87.5q4-2.5 8 0-4 4.5-8 0")}</g>`,
      line(PAPER, 2.8, "M35 85h0m30 0h0M43 102h0m3 2.5h0m4 1h0m4-1h0m3-2.5h0"),
      `<g transform="matrix(.78 0 0 .78 11 11)">${shape(GOLD, `M33 63${crown}z`)}</g>`,
      line(SUIT, 3.5, "M50 54h0"),
    ],
    K: () => [
      shape(hair, "M34 62q-7 14-5 29 4 5 21 3 17 2 21-3 2-15-5-29z"),
      shape(SUIT, "M13 132c0-24 14-34 37-34s37 10 37 34z"),
      shape(PAPER, "M20 110q10-13 30-13t30 13q-14 9-30 2-16 7-30-2z"),
      line(INK, 1.6, "M28 108v2m7-5v2m2 3v1m35-3v-2m-7-1v-2m-2 6v-1"),
      head + shape(hair, `M35 78${beard}q-4 8-15 6-11 2-15-6z`) + look,
      shape(hair, "M51 84q-6-1-11 6 8 2 11-3 3 5 11 3-5-7-11-6z"),
      shape(GOLD, `M33 63${crown}zv4h34v-4`),
      line(SUIT, 3.8, "M41 58h0m9-1h0m9 1h0"),
    ],
  }[rank];
  const turned = "DS".includes(suit) ? 'transform="matrix(-1 0 0 1 100 0)"' : "";
  return `<rect x="7" y="34" width="86" height="98.5" rx="4" opacity=".11"/>
    <g stroke="${INK}" stroke-width=".9" ${turned}>${figure?.().join("")}${IN_HAND[card]}
    ${shape(skin, "M77 113a4.5 4.5 0 1 1 0 5z")}</g><g fill="${GOLD}">${badge}</g>`;
}
