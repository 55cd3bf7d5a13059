// A classic script that runs before the first paint, so a chosen theme or deck never flashes.
// Every page has it, so it also brings what must hold before any form can be pressed.

import "./ui/language-choice.ts";
import "./ui/single-submit.ts";
import { browserStorage } from "./storage.ts";

function applyLook() {
  const { theme, highContrast, fourColour } = browserStorage.read("freecell.preferences") ?? {};
  const page = document.documentElement;
  if (theme === "light" || theme === "dark") page.dataset.theme = theme;
  else delete page.dataset.theme;
  page.classList.toggle("high-contrast", highContrast === true);
  page.classList.toggle("four-colour", fourColour === true);
}

applyLook();
addEventListener("storage", applyLook);
