import { _, pgettext } from "../language.ts";
import { onPreferences, preferences, setPreference } from "../preferences.ts";
import { STOCK } from "../rules/index.ts";
import type { Variant } from "../rules/variant.ts";
import { openDialog } from "../ui/dialog.ts";
import { byId, element } from "../ui/element.ts";

const THEMES = [
  ["system", pgettext("theme", "System")],
  ["light", pgettext("theme", "Light")],
  ["dark", pgettext("theme", "Dark")],
] as const;

const SWITCHES = [
  ["largePrint", _("Large-print cards"), ""],
  ["highContrast", _("High-contrast table"), ""],
  ["fourColour", _("Four-colour deck"), _("Blue clubs and orange diamonds.")],
  ["cornerMarks", _("Corner marks"), _("Solid on black cards, open on red ones.")],
  ["highlightNext", _("Highlight the next cards"), _("The ones that the foundations need.")],
  ["oneTap", _("One-tap moves"), _("A tap sends a card to its best place.")],
  ["autoplay", _("Autoplay"), _("Cards that nothing needs go home by themselves.")],
  ["stockRight", _("Stock on the right"), _("In games that have a stock.")],
  ["sound", _("Sound"), ""],
  ["clockHidden", _("Hide the clock"), ""],
  ["verdictHidden", _("Hide verdicts"), _("When watching: whether the game can still be won.")],
] as const;

/** Leaves out the switches that would do nothing for this game, or for this visitor. */
export function openPreferences(
  variant: Variant,
  { plays, watches }: { plays: boolean; watches: boolean },
) {
  const applies: Record<string, boolean | undefined> = {
    stockRight: variant.piles.includes(STOCK),
    highlightNext: variant.family !== "spider",
    autoplay: plays && !!variant.hasAutoplay,
    verdictHidden: watches,
  };
  const switches = SWITCHES.filter(([name]) => applies[name] ?? true);
  const themes = THEMES.map(([theme, name]) =>
    element("button", { type: "button", onclick: () => setPreference("theme", theme) }, name),
  );
  const boxes = switches.map(([name]) =>
    element("input", { type: "checkbox", onchange: () => setPreference(name, !preferences[name]) }),
  );
  const reflect = () => {
    THEMES.forEach(([theme], i) => {
      themes[i].setAttribute("aria-pressed", `${preferences.theme === theme}`);
    });
    switches.forEach(([name], i) => {
      boxes[i].checked = preferences[name];
    });
  };
  reflect();

  const rows = switches.map(([, title, detail], i) => {
    const words = [title, detail && [element("br"), element("small", { class: "muted" }, detail)]];
    return element("label", { class: "check" }, boxes[i], element("span", {}, ...words));
  });
  const theme = element(
    "div",
    { class: "segments", role: "group", "aria-label": _("Theme") },
    themes,
  );
  const languages = (byId("language-choice") as HTMLTemplateElement).content;
  const language = element("label", { class: "field" }, _("Language"), languages.cloneNode(true));
  openDialog(_("Preferences"), language, theme, rows).addEventListener(
    "close",
    onPreferences(reflect),
  );
}
