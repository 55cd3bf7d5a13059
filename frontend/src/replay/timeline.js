import { describeFrame } from "../game/stepper.js";
import { byId, element } from "../ui/element.js";

/** @import { Frame, Playback } from "../game/stepper.js" */
/** @import { Findings } from "./review-panel.js" */

/** The track is drawn from at most this many samples, however long the game is. */
const SAMPLES = 400;

/** The slider under the table. After a review its track shows the verdicts and the losing moves. */
export class Timeline {
  #slider = byId("position", HTMLInputElement);
  #playback;
  /** @type {Findings | null} */
  #findings = null;
  /** @type {Frame[] | null} */
  #painted = null;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    this.#slider.oninput = () => playback.seek(this.#slider.valueAsNumber);
  }

  /** @param {Findings} findings */
  mark(findings) {
    this.#findings = findings;
    this.#paint();
  }

  follow() {
    const { frames, frame, index } = this.#playback;
    this.#slider.max = String(frames.length - 1);
    this.#slider.value = String(index);
    this.#slider.setAttribute("aria-valuetext", describeFrame(frame));
    byId("track").style.setProperty("--reached", this.#share(index));
    if (frames !== this.#painted) this.#paint();
  }

  /** @param {number} index */
  #share(index) {
    return `${(100 * index) / Math.max(1, this.#playback.frames.length - 1)}%`;
  }

  #paint() {
    const { frames, onDetour } = this.#playback;
    this.#painted = frames;
    if (!this.#findings) return;
    const { verdicts, marks } = this.#findings;
    const stride = Math.ceil(frames.length / SAMPLES);
    const stops = [];
    for (let index = 0; index < frames.length; index += stride) {
      const verdict = onDetour ? "winnable" : (verdicts[frames[index].event.node] ?? "unjudged");
      stops.push(`var(--${verdict}) 0 ${this.#share(index + stride - 0.5)}`);
    }
    const kinds = new Map([...marks].map(([node, mark]) => [node.id, mark.kind]));
    /** @type {Map<number, HTMLElement>} One pin for each sample. */
    const pins = new Map();
    for (const [index, { event }] of onDetour ? [] : frames.entries()) {
      const kind = (event.kind === "move" || event.kind === "redo") && kinds.get(event.node);
      if (!kind) continue;
      const pin = element("i", { class: `pin ${kind}` });
      pin.style.left = this.#share(index);
      pins.set(Math.floor(index / stride), pin);
    }
    byId("track").style.backgroundImage = `linear-gradient(to right, ${stops.join()})`;
    byId("track").replaceChildren(...pins.values());
  }
}
