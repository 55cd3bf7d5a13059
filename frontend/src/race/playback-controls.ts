import { _ } from "../language.ts";
import { writeTime } from "../rules/index.ts";
import { byId, setText } from "../ui/element.ts";
import { drawPlayButton } from "../ui/play-button.ts";
import { addKeys } from "../ui/shortcuts.ts";

const SPEEDS = [1, 2, 4, 8, 16];
const USUAL_SPEED = 4;
const TICK_MS = 50;
const SKIP_MS = 5000;

/** Runs the one clock of a race's replay, and its buttons, slider and keys. */
export class PlaybackControls {
  time = 0;
  #timer = 0;
  #slider = byId("position", HTMLInputElement);
  #speed = byId("speed", HTMLSelectElement);
  #length;
  #onChange;

  /**
   * @param length in milliseconds
   * @param nearestMove gives the time of the next move, or of the last
   */
  constructor(length: number, nearestMove: (by: 1 | -1) => number, onChange: () => void) {
    this.#length = length;
    this.#onChange = onChange;
    this.#slider.max = String(Math.ceil(length / 1000));
    this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber * 1000);
    this.#speed.replaceChildren(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.value = String(USUAL_SPEED);
    const buttons = [
      { id: "play", keys: [" ", "k"], does: _("Play or pause"), run: () => this.#toggle() },
      { id: "back", keys: ["ArrowLeft"], repeats: true, run: () => this.seek(nearestMove(-1)) },
      { id: "forward", keys: ["ArrowRight"], repeats: true, run: () => this.seek(nearestMove(1)) },
      { id: "first", keys: ["Home"], run: () => this.seek(0) },
      { id: "last", keys: ["End"], run: () => this.seek(length) },
    ];
    for (const { id, run } of buttons) byId(id).onclick = run;
    const skip = (key: string, does: string, by: number) => ({
      keys: [key],
      does,
      run: () => this.seek(this.time + by),
    });
    addKeys(_("Replay"), [
      ...buttons.map((button) => ({ does: byId(button.id).title, ...button })),
      skip("Shift+ArrowLeft", _("Five seconds back"), -SKIP_MS),
      skip("Shift+ArrowRight", _("Five seconds forward"), SKIP_MS),
    ]);
    byId("transport", HTMLFieldSetElement).disabled = false;
    this.#draw();
  }

  /** Stops playing. */
  seek(time: number) {
    this.#setPlaying(false);
    this.#setTime(time);
  }

  /** Playing from the end starts over. */
  #toggle() {
    this.#setPlaying(!this.#timer);
    if (this.#timer && this.time === this.#length) this.#setTime(0);
  }

  #setPlaying(playing: boolean) {
    if (playing === !!this.#timer) return;
    let before = performance.now();
    const tick = () => {
      const passed = performance.now() - before;
      before += passed;
      this.#setTime(this.time + passed * Number(this.#speed.value));
      if (this.time === this.#length) this.#setPlaying(false);
    };
    clearInterval(this.#timer);
    this.#timer = playing ? setInterval(tick, TICK_MS) : 0;
    drawPlayButton(byId("play"), playing);
  }

  #setTime(time: number) {
    this.time = Math.max(0, Math.min(this.#length, time));
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const times = { time: writeTime(this.time), length: writeTime(this.#length) };
    setText("clock", _("%(time)s of %(length)s", times));
    this.#slider.value = String(Math.ceil(this.time / 1000));
    this.#slider.setAttribute("aria-valuetext", times.time);
    byId("track").style.setProperty("--reached", `${(100 * this.time) / (this.#length || 1)}%`);
  }
}
