import { SPEEDS } from "../game/stepper.js";
import { describeEvent, score, writeTime } from "../rules/index.js";
import { byId } from "../ui/element.js";
import { icon } from "../ui/icons.js";

/** @import { Binding } from "../ui/shortcuts.js" */
/** @import { GameLog } from "../game/event-log.js" */
/** @import { Playback } from "../game/stepper.js" */

const LEAP = 10;
const LONG_THOUGHT_MS = 3000;

/** So that Space plays and pauses, and does not press the last button again. */
export const focusControls = () => byId("play").focus();

/** The buttons, keys and read-outs of a replay. */
export class Controls {
  #log;
  #playback;
  #speed = byId("speed", HTMLSelectElement);

  /** @param {GameLog} log @param {Playback} playback */
  constructor(log, playback) {
    this.#log = log;
    this.#playback = playback;
    byId("first").onclick = () => playback.seek(0);
    byId("back").onclick = () => playback.step(-1);
    byId("play").onclick = () => playback.toggle();
    byId("forward").onclick = () => playback.step(1);
    byId("last").onclick = () => playback.seek(Infinity);
    byId("real-timing").onclick = () => this.#switchTiming();
    byId("view-played").onclick = () => playback.setView("played");
    byId("view-final").onclick = () => playback.setView("final");
    byId("leave-line").onclick = () => {
      this.#leaveLine();
      focusControls();
    };
    this.#speed.replaceChildren(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.onchange = () => playback.setPace({ speed: Number(this.#speed.value) });
    // A select keeps every key for itself, which only someone who came by keyboard expects.
    this.#speed.onpointerdown = () => {
      this.#speed.addEventListener("change", focusControls, { once: true });
    };
  }

  /** @returns {Binding[]} */
  keys() {
    const playback = this.#playback;
    /** @param {string} key @param {string} does @param {number} frames */
    const stepping = (key, does, frames) => ({
      keys: [key],
      does,
      run: () => playback.step(frames),
      repeats: true,
    });
    return [
      { keys: [" ", "k"], does: "Play or pause", run: () => playback.toggle() },
      stepping("ArrowLeft", "Step back", -1),
      stepping("ArrowRight", "Step forward", 1),
      stepping("Shift+ArrowLeft", "Ten steps back", -LEAP),
      stepping("Shift+ArrowRight", "Ten steps forward", LEAP),
      { keys: ["Home"], does: "Go to the deal", run: () => playback.seek(0) },
      { keys: ["End"], does: "Go to the end", run: () => playback.seek(Infinity) },
      { keys: ["-"], does: "Slower", run: () => this.#changeSpeed(-1) },
      { keys: ["+", "="], does: "Faster", run: () => this.#changeSpeed(1) },
      { keys: ["r"], does: "Real timing on or off", run: () => this.#switchTiming() },
      {
        keys: ["v"],
        does: "As played, or the final line",
        run: () => playback.setView(playback.view === "played" ? "final" : "played"),
      },
      {
        keys: ["Escape"],
        does: "Back to the game",
        when: () => playback.onDetour || playback.onBranch,
        run: () => this.#leaveLine(),
      },
    ];
  }

  follow() {
    const { frame, playing, view, realTiming, speed, onDetour, onBranch } = this.#playback;
    byId("transport", HTMLFieldSetElement).disabled = this.#log.events.length === 1;
    const label = playing ? "Pause" : "Play";
    if (byId("play").title !== label) {
      byId("play").title = label;
      byId("play").setAttribute("aria-label", label);
      byId("play").replaceChildren(icon(playing ? "pause" : "play"));
    }
    this.#speed.value = String(speed);
    byId("real-timing").setAttribute("aria-pressed", String(realTiming));
    byId("view-played").setAttribute("aria-pressed", String(view === "played"));
    byId("view-final").setAttribute("aria-pressed", String(view === "final"));
    byId("views").hidden = onDetour || onBranch;
    byId("side-line").hidden = !onDetour && !onBranch;
    byId("side-line-name").textContent = onDetour ? "The winning line" : "An abandoned line";
    byId("caption").textContent = describeEvent(frame.change) + this.#thought();
    byId("moves").textContent = String(frame.moves);
    byId("score").textContent = String(score(frame.board));
    byId("clock").textContent = writeTime(frame.event.clock);
  }

  #thought() {
    const { frame, view, onDetour } = this.#playback;
    const ms = frame.event.clock - (this.#log.eventAt(frame.event.seq - 1)?.clock ?? 0);
    if (view !== "played" || onDetour || ms < LONG_THOUGHT_MS) return "";
    return ` · after ${ms < 60_000 ? `${Math.floor(ms / 1000)} s` : writeTime(ms)}`;
  }

  #leaveLine() {
    this.#playback.setView(this.#playback.view);
  }

  #switchTiming() {
    this.#playback.setPace({ realTiming: !this.#playback.realTiming });
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    this.#playback.setPace({ speed: SPEEDS[SPEEDS.indexOf(this.#playback.speed) + notches] });
  }
}
