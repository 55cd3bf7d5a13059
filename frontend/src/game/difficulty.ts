import { _, pgettext } from "../language.ts";
import { element } from "../ui/element.ts";

export const DIFFICULTIES = {
  "": _("Any difficulty"),
  easy: pgettext("difficulty", "Easy"),
  medium: pgettext("difficulty", "Medium"),
  hard: pgettext("difficulty", "Hard"),
};

/**
 * A form's field `difficulty`. It is there only while the chosen game has graded deals.
 * @param games the form's field `variant`
 * @param anyDeal gives way to it, since nearly every deal of such a game can be won
 */
export function difficultyChooser(
  games: HTMLSelectElement,
  anyDeal: HTMLElement,
  chosen: string = "",
) {
  const list = element(
    "select",
    { class: "input", name: "difficulty", "aria-label": _("Difficulty") },
    Object.entries(DIFFICULTIES).map(([value, label]) =>
      element("option", { value, selected: value === chosen }, label),
    ),
  );
  const follow = () => {
    list.hidden = list.disabled = !games.selectedOptions[0]?.hasAttribute("data-graded");
    anyDeal.hidden = !list.hidden;
    for (const box of anyDeal.querySelectorAll("input")) box.disabled = anyDeal.hidden;
  };
  games.addEventListener("change", follow);
  // Back restores a form's fields late, and with no event of theirs.
  addEventListener("pageshow", follow, { once: true });
  follow();
  return list;
}
