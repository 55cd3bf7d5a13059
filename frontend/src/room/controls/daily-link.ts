import { dailyPath } from "../../daily/paths.ts";
import { _ } from "../../language.ts";
import { byId, element } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

/** Leads from a win of a daily deal to that day's page. */
export function showDailyLink(view: RoomView) {
  const link = element("a", { class: "button wrapping", hidden: true }, _("Standings and sharing"));
  byId("result-replay").before(link);
  view.onDraw(() => {
    const { variant, daily } = view.state;
    link.hidden = !daily;
    if (daily) link.href = dailyPath(variant, daily);
  });
}
