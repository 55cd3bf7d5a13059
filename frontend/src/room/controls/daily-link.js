import { dailyPath } from "../../daily/paths.js";
import { _ } from "../../language.js";
import { byId, element } from "../../ui/element.js";

/**
 * Leads from a win of a daily deal to that day's page.
 * @param {import("../view.js").RoomView} view
 */
export function showDailyLink(view) {
  const link = element("a", { class: "button wrapping", hidden: true }, _("Standings and sharing"));
  byId("result-replay").before(link);
  view.onDraw(() => {
    const { variant, daily } = view.state;
    link.hidden = !daily;
    if (daily) link.href = dailyPath(variant, daily);
  });
}
