// A win: the cards leave home, circle the table in a ring, and go back.

import { rankOf, suitOf } from "../../rules/index.ts";
import type { Scene } from "./scene.ts";

const DURATION = 3600;
const STOPS = 24;

export async function animateWin(scene: Scene) {
  const views = [...scene.cards.views].sort(
    ([a], [b]) => suitOf(a).localeCompare(suitOf(b)) || rankOf(a) - rankOf(b),
  );
  const running = views.flatMap(([, view]) => view.animations);
  await Promise.allSettled(running.map((animation) => animation.finished));
  if (!scene.variant.isWon(scene.board)) return;

  const { width, height, w, h } = scene.geometry;
  const radius = Math.min(width, height) / 2 - h * 0.5;
  for (const [i, [card, view]] of views.entries()) {
    const turn = (i + 1) / views.length;
    const delay = (13 - rankOf(card)) * 25;
    const inRing = (stop: number) => {
      const offset = 0.14 + (0.72 * stop) / STOPS;
      // Kings leave first, but the whole ring turns together.
      const angle = 2 * Math.PI * (turn - 0.6 + (offset + delay / DURATION) / 2);
      const x = (width - w) / 2 + radius * Math.sin(angle) - view.at.x;
      const y = (height - h) / 2 - radius * Math.cos(angle) - view.at.y;
      const transform = `translate(${x}px, ${y}px) rotate(${angle}rad) scale(.75)`;
      return { transform, offset };
    };
    const home = { transform: "translate(0, 0) rotate(0rad) scale(1)", easing: "ease-in-out" };
    const keyframes = [home, ...Array.from({ length: STOPS + 1 }, (_, stop) => inRing(stop)), home];
    const timing = { duration: DURATION, delay };
    const zIndex = Math.round(turn * views.length);
    // Kept as the card's animations, so that the next board to be shown ends them.
    view.animations = [
      view.face.animate(keyframes, timing),
      view.element.animate({ zIndex: [zIndex, zIndex] }, timing),
    ];
  }
}
