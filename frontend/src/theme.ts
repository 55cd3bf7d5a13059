// A classic script that runs before the first paint, so a chosen theme or deck never flashes.
// Every page has it, so it also brings what must hold before any form can be pressed.

import "./ui/language-choice.ts";
import "./ui/single-submit.ts";

function applyLook() {
  try {
    const saved = localStorage.getItem("freecell.preferences");
    const { theme, highContrast, fourColour } = JSON.parse(saved ?? "{}");
    const page = document.documentElement;
    if (theme === "light" || theme === "dark") page.dataset.theme = theme;
    else delete page.dataset.theme;
    page.classList.toggle("high-contrast", highContrast === true);
    page.classList.toggle("four-colour", fourColour === true);
  } catch {
    // Storage is blocked or damaged: the system's theme and the usual deck apply.
  }
}

applyLook();
addEventListener("storage", applyLook);
