import type { EventLog } from "../game/event-log.ts";
import type { Stepper } from "../game/stepper.ts";
import { SPEEDS } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { writeTime } from "../rules/index.ts";
import { byId } from "../ui/element.ts";
import { drawPlayButton } from "../ui/play-button.ts";
import type { Binding } from "../ui/shortcuts.ts";

const LEAP = 10;
const LONG_THOUGHT_MS = 3000;

/** So that Space plays and pauses, and does not press the last button again. */
export const focusControls = () => byId("play").focus();

/** Runs the buttons, keys and read-outs of a replay. */
export class Controls {
  #log;
  #stepper;
  #speed = byId("speed", HTMLSelectElement);

  constructor(log: EventLog, stepper: Stepper) {
    this.#log = log;
    this.#stepper = stepper;
    byId("first").onclick = () => stepper.seek(0);
    byId("back").onclick = () => stepper.step(-1);
    byId("play").onclick = () => stepper.toggle();
    byId("forward").onclick = () => stepper.step(1);
    byId("last").onclick = () => stepper.seek(Infinity);
    byId("real-timing").onclick = () => this.#switchTiming();
    byId("view-played").onclick = () => stepper.setRoute("played");
    byId("view-final").onclick = () => stepper.setRoute("final");
    byId("leave-line").onclick = () => {
      this.#leaveLine();
      focusControls();
    };
    this.#speed.replaceChildren(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.onchange = () => stepper.setPace({ speed: Number(this.#speed.value) });
    // A select keeps every key for itself, which only someone who came by keyboard expects.
    this.#speed.onpointerdown = () => {
      this.#speed.addEventListener("change", focusControls, { once: true });
    };
  }

  keys(): Binding[] {
    const stepper = this.#stepper;
    const stepping = (key: string, does: string, by: number) => ({
      keys: [key],
      does,
      run: () => stepper.step(by),
      repeats: true,
    });
    return [
      { keys: [" ", "k"], does: _("Play or pause"), run: () => stepper.toggle() },
      stepping("ArrowLeft", _("Step back"), -1),
      stepping("ArrowRight", _("Step forward"), 1),
      stepping("Shift+ArrowLeft", _("Ten steps back"), -LEAP),
      stepping("Shift+ArrowRight", _("Ten steps forward"), LEAP),
      { keys: ["Home"], does: _("Go to the deal"), run: () => stepper.seek(0) },
      { keys: ["End"], does: _("Go to the end"), run: () => stepper.seek(Infinity) },
      { keys: ["-"], does: _("Slower"), run: () => this.#changeSpeed(-1) },
      { keys: ["+", "="], does: _("Faster"), run: () => this.#changeSpeed(1) },
      { keys: ["r"], does: _("Real timing on or off"), run: () => this.#switchTiming() },
      {
        keys: ["v"],
        does: _("As played, or the final line"),
        run: () => stepper.setRoute(stepper.route === "played" ? "final" : "played"),
      },
      {
        keys: ["Escape"],
        does: _("Back to the game"),
        when: () => stepper.inVariation || stepper.onBranch,
        run: () => this.#leaveLine(),
      },
    ];
  }

  update() {
    const { position, playing, route, realTiming, speed, inVariation, onBranch } = this.#stepper;
    byId("transport", HTMLFieldSetElement).disabled = this.#log.events.length === 1;
    drawPlayButton(byId("play"), playing);
    this.#speed.value = String(speed);
    byId("real-timing").setAttribute("aria-pressed", String(realTiming));
    byId("view-played").setAttribute("aria-pressed", String(route === "played"));
    byId("view-final").setAttribute("aria-pressed", String(route === "final"));
    byId("views").hidden = inVariation || onBranch;
    byId("side-line").hidden = !inVariation && !onBranch;
    const variation = this.#stepper.endsInAWin ? _("The winning line") : _("Your line");
    byId("side-line-name").textContent = inVariation ? variation : _("An abandoned line");
    byId("caption").textContent =
      this.#log.variant.describeEvent(position.change) + this.#thought();
    byId("moves").textContent = String(position.moves);
    byId("score").textContent = String(this.#log.variant.score(position.board));
    byId("clock").textContent = writeTime(position.event.clock);
  }

  #thought() {
    const { position, route, inVariation } = this.#stepper;
    const ms = position.event.clock - (this.#log.eventAt(position.event.seq - 1)?.clock ?? 0);
    if (route !== "played" || inVariation || ms < LONG_THOUGHT_MS) return "";
    const time =
      ms < 60_000 ? _("%(seconds)s s", { seconds: Math.floor(ms / 1000) }) : writeTime(ms);
    // Translators: How long the player thought before a move, such as "after 12 s".
    return ` · ${_("after %(time)s", { time })}`;
  }

  #leaveLine() {
    this.#stepper.setRoute(this.#stepper.route);
  }

  #switchTiming() {
    this.#stepper.setPace({ realTiming: !this.#stepper.realTiming });
  }

  #changeSpeed(notches: number) {
    this.#stepper.setPace({ speed: SPEEDS[SPEEDS.indexOf(this.#stepper.speed) + notches] });
  }
}

/** @param width In rem. */
function fitOf(width: number) {
  if (width > 44) return "wide";
  if (width > 34) return "medium";
  if (width >= 21) return "compact";
  return width > 18 ? "narrow" : "rail";
}

/** Tells controls.css how much room the controls have. Chromium 103 has no container queries. */
export function fitControls() {
  const transport = byId("transport");
  function measure() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    transport.parentElement?.setAttribute("data-fit", fitOf(transport.offsetWidth / rem));
  }
  measure();
  addEventListener("resize", measure);
}
