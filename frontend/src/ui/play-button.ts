import { _ } from "../language.ts";
import { icon } from "./icons.ts";

/** Makes the button offer Pause or Play. */
export function drawPlayButton(button: HTMLElement, playing: boolean) {
  const label = playing ? _("Pause") : _("Play");
  if (button.title === label && button.firstElementChild) return;
  button.title = label;
  button.setAttribute("aria-label", label);
  button.replaceChildren(icon(playing ? "pause" : "play"));
}
