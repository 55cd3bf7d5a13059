// The controls for leaving the live game and coming back: rewinding, trying a line, previewing.

import { addKeys } from "../../board/index.js";
import { byId } from "../../ui/element.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { toast } from "../../ui/toast.js";
import { Line } from "../line.js";
import { Rewind } from "../rewind.js";

/** @import { Host } from "./host.js" */
/** @import { View } from "../view.js" */

/** @param {View} view @param {Host} host */
export function allowDetours(view, host) {
  const { room, game } = view;
  const line = () => (view.detour instanceof Line ? view.detour : null);

  view.onMove = (move) => (view.mode === "host" ? host.move(move) : line()?.play(move));
  view.control("back", () => (view.detour ?? Rewind.of(view)).step(-1), {
    can: () => view.detour?.canStep(-1) ?? game.state.last.kind !== "deal",
    keys: ["ArrowLeft"],
    repeats: true,
  });
  view.control("forward", () => view.detour?.step(1), {
    can: () => !!view.detour?.canStep(1),
    keys: ["ArrowRight"],
    repeats: true,
  });
  const leave = () => view.go(line()?.copy ?? null);
  view.control("live", leave, { keys: ["l", "End"] });
  view.onDraw(() => {
    const words = line()?.copy ? "Back to copy" : "Back to live";
    const label = byId("live").querySelector("span");
    if (label && label.textContent !== words) label.textContent = words;
    byId("live").title = `${words} (L)`;
  });
  const when = () => view.mode === "watch" || view.mode === "rewind";
  const run = () => Rewind.of(view).seek(0);
  addKeys("Room", [{ keys: ["Home"], does: "Back to the deal", when, run }]);

  const scrub = byId("scrub", HTMLInputElement);
  scrub.addEventListener("input", () => {
    Rewind.of(view).seek(scrub.valueAsNumber, { animate: false, announce: false });
  });
  // A slider keeps End for itself, and would stop at a last position that does not follow play.
  scrub.addEventListener("keydown", (event) => {
    if (event.key !== "End") return;
    event.preventDefault();
    byId("dock").focus();
    leave();
  });
  view.onDraw(() => {
    if (!(view.detour instanceof Rewind)) return;
    const { journal, state } = view.detour;
    Object.assign(scrub, { min: journal.events[0].seq, max: journal.state.seq, value: state.seq });
    scrub.setAttribute("aria-valuetext", `Move ${state.moves}`);
  });

  view.control("try", () => view.go(new Line("trial", view.state, () => view.draw())), {
    can: () => view.state.status === "playing",
    shown: () => !room.hosting,
    keys: ["p"],
  });
  // A newcomer's first instinct is to take hold of a card.
  let told = false;
  byId("board").addEventListener("pointerdown", ({ target, button }) => {
    const onCard = target instanceof Element && target.closest("[data-card]");
    if (told || button || !onCard || view.mode !== "watch") return;
    told = view.state.status === "playing";
    if (told) toast("Only the host moves these cards. “Try a line” gives you a copy to play on.");
  });
  view.control("offer", offer, {
    can: () => !!line()?.canStep(-1),
    shown: () => room.info.advice !== "off" && room.hasVoice,
    keys: ["o"],
  });
  view.control("play-line", playLine, { shown: () => room.hosting });
  room.on(["state"], ({ seq }) => {
    if (view.mode === "preview" && seq !== line()?.start.seq) leave();
  });

  function playLine() {
    ignoreSecondPress();
    host.playLine(line()?.moves ?? []);
  }

  async function offer() {
    const moves = line()?.from(room.state);
    if (!moves) throw new Error("The host has played on, so this line no longer fits the board.");
    if (!moves.length) throw new Error("The host has already played this line.");
    await room.ask({ type: "suggest", seq: room.state.seq, moves });
    ignoreSecondPress();
    view.go(null);
    const held = room.info.advice === "held";
    toast(held ? "Offered. The host sees it when the game ends." : "Offered to the host.");
  }
}
