// The card that the host has picked up, which watchers see lifted too.

import type { Card } from "../../rules/types.ts";
import type { RoomView } from "../view.ts";

const HOLD_MS = 150;

/** Only a card that stays in the hand for a moment is worth a message. */
export function shareHeldCard(view: RoomView) {
  let shared: Card | null = null;
  let timer = 0;
  view.table.onHold((card) => {
    clearTimeout(timer);
    if (view.mode !== "host" || card === shared) return;
    timer = setTimeout(() => {
      shared = card;
      view.room.socket.send({ type: "hold", id: "hold", card });
    }, HOLD_MS);
  });
}

export function showHeldCard(view: RoomView) {
  const { room } = view;
  let held: { seq: number; card: Card | null } | null = null;
  function draw() {
    const current = view.mode === "watch" && held?.seq === room.state.seq;
    view.table.showHeld((current && held?.card) || null);
  }
  room.on(["hello", "hold"], (frame) => {
    held = frame.type === "hold" ? frame : null;
    draw();
  });
  // A server process that crashes cannot say that its host has put the card down.
  room.on(["crowd"], ({ host_online }) => {
    if (!host_online) held = null;
    draw();
  });
  view.onDraw(draw);
}
