import type { Position, Stepper } from "../game/stepper.ts";
import { byId, element } from "../ui/element.ts";
import type { Findings } from "./review-panel.ts";

/** The track is drawn from at most this many samples, however long the game is. */
const SAMPLES = 400;

/** The slider under the table. After a review its track shows the verdicts and the losing moves. */
export class Timeline {
  #slider = byId("position", HTMLInputElement);
  #stepper;
  #findings: Findings | null = null;
  #drawn: Position[] | null = null;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
    this.#slider.oninput = () => stepper.seek(this.#slider.valueAsNumber);
  }

  mark(findings: Findings) {
    this.#findings = findings;
    this.#drawTrack();
  }

  update() {
    const { positions, description, index } = this.#stepper;
    this.#slider.max = String(positions.length - 1);
    this.#slider.value = String(index);
    this.#slider.setAttribute("aria-valuetext", description);
    byId("track").style.setProperty("--reached", this.#share(index));
    if (positions !== this.#drawn) this.#drawTrack();
  }

  #share(index: number) {
    return `${(100 * index) / Math.max(1, this.#stepper.positions.length - 1)}%`;
  }

  #drawTrack() {
    const { positions, inVariation } = this.#stepper;
    this.#drawn = positions;
    if (!this.#findings) return;
    const { verdicts, marks } = this.#findings;
    const ofVariation = this.#stepper.endsInAWin ? "winnable" : "unjudged";
    const stride = Math.ceil(positions.length / SAMPLES);
    const stops = [];
    for (let index = 0; index < positions.length; index += stride) {
      const verdict = inVariation
        ? ofVariation
        : (verdicts[positions[index].event.node] ?? "unjudged");
      stops.push(`var(--${verdict}) 0 ${this.#share(index + stride - 0.5)}`);
    }
    const kinds = new Map([...marks].map(([node, mark]) => [node.id, mark.kind]));
    /** One pin for each sample. */
    const pins: Map<number, HTMLElement> = new Map();
    for (const [index, { event }] of inVariation ? [] : positions.entries()) {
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
