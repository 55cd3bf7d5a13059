import { _ } from "../language.js";
import { icon } from "./icons.js";

/** Makes the button offer Pause or Play. @param {HTMLElement} button @param {boolean} playing */
export function drawPlayButton(button, playing) {
  const label = playing ? _("Pause") : _("Play");
  if (button.title === label && button.firstElementChild) return;
  button.title = label;
  button.setAttribute("aria-label", label);
  button.replaceChildren(icon(playing ? "pause" : "play"));
}
