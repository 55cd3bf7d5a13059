// Shows a watcher the live cards in the room's outline, until the rest of the script replaces it.
// It is built as dist/room-board.js, which comes first on a slow connection.

import { listenEarly } from "../net/early-socket.ts";
import { frameReader } from "../net/patches.ts";
import type { Frame } from "../net/protocol.ts";
import { variantOf } from "../rules/index.ts";
import { afterVariantLoads } from "../variants/load.ts";
import { addChild } from "./render/elements.ts";
import { Scene } from "./render/scene.ts";

/** On a quick connection the whole page is there by then, and the cards are drawn only once. */
const WAIT_MS = 50;

function follow(holder: HTMLElement) {
  const scene = new Scene(addChild(holder, "card-table"));
  new ResizeObserver(() => scene.resize()).observe(scene.root);
  let isOver = false;

  function end() {
    isOver = true;
    holder.replaceChildren();
    holder.removeAttribute("data-following");
  }

  function receive(frame: Frame) {
    if (isOver || !holder.isConnected) return;
    if (frame.type === "hello" || frame.type === "room") {
      // Only the whole page knows what to show for a race, a review or a host's unsaved moves.
      const isHost = frame.you?.person === frame.room.host.person;
      if (isHost || frame.room.activity !== "playing") end();
    } else if (frame.type === "state") {
      const isNext = !scene.isEmpty && scene.variant === variantOf(frame);
      if (!isNext) scene.setUp(variantOf(frame));
      scene.draw(frame.board, isNext ? frame.last : undefined, isNext);
      holder.toggleAttribute("data-following", true);
    }
  }

  const [read, receiveInOrder] = [frameReader(), afterVariantLoads(receive)];
  listenEarly((text) => receiveInOrder(read(text)), end);
}

setTimeout(() => {
  const holder = document.querySelector<HTMLElement>("#board[data-loading]");
  if (holder) follow(holder);
}, WAIT_MS);
