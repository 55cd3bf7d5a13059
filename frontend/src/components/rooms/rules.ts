import { rulesPath } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { drawExamples } from "../../lists/loose-card.ts";
import { openDialog } from "../../ui/dialog.ts";

/** Shows the site's page of rules in a dialog, so that nobody has to leave the room. */
export async function showRules(game: Parameters<typeof rulesPath>[0]) {
  const answer = await fetch(rulesPath(game)).catch(() => null);
  const page = new DOMParser().parseFromString(answer?.ok ? await answer.text() : "", "text/html");
  const rules = page.querySelector("article");
  if (!rules) throw new Error(_("The rules could not be loaded. Check the connection."));
  const title = rules.querySelector("h1")?.textContent ?? _("Rules");
  for (const each of rules.querySelectorAll("nav, h1, form, img, #practice")) each.remove();
  rules.className = "prose";
  drawExamples(rules);
  openDialog(title, rules);
}
