import type { Binding } from "../../ui/shortcuts.ts";
import { addChild, position } from "../render/elements.ts";
import type { Scene } from "../render/scene.ts";
import type { Selection } from "./selection.ts";

/** The button that a layout puts on its table for a move that no card or pile stands for. */
export class TableButton {
  #element;
  #scene;
  #selection;

  constructor(scene: Scene, selection: Selection) {
    this.#scene = scene;
    this.#selection = selection;
    const onclick = () => this.#press();
    const button = addChild(scene.root, "table-button", "button");
    this.#element = Object.assign(button, { type: "button", hidden: true, onclick });
  }

  binding(): Binding {
    const scene = this.#scene;
    return {
      get keys() {
        return [scene.captions?.button?.key ?? []].flat();
      },
      get does() {
        return scene.captions?.button?.text ?? "";
      },
      run: () => this.#press(),
      when: () => this.#selection.canPlay && Boolean(scene.captions?.button),
    };
  }

  draw() {
    const button = this.#scene.captions?.button;
    this.#element.hidden = !button;
    if (!button) return;
    this.#element.textContent = button.text;
    this.#element.toggleAttribute("disabled", !this.#selection.canPlay);
    this.#element.style.width = `${button.width}px`;
    this.#element.style.height = `${button.height}px`;
    position(this.#element, button);
  }

  #press() {
    const move = this.#scene.captions?.button?.move;
    if (move && this.#selection.canPlay) this.#selection.play(move);
  }
}
