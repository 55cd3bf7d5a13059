// A month of days won. Each day that has begun is a link to its deal.

import { _ } from "../language.ts";
import { byId, element, setText } from "../ui/element.ts";
import { monthStart, today, weeksOf } from "./days.ts";
import { dailyPath } from "./paths.ts";
import type { OwnDaily } from "./words.ts";
import { writeDay } from "./words.ts";

/** @param month any day of it */
export function showCalendar(own: OwnDaily, variant: string, month: string = own.date) {
  const weeks = weeksOf(month);
  // A month's second week is always whole.
  const names = weeks[1].map((day) => weekdayHeading(String(day)));
  const cell = (day: string | null) => element("td", {}, day && dayLink(own, variant, day));
  setText("calendar-title", writeDay(month, { month: "long", year: "numeric" }));
  byId("calendar").replaceChildren(
    element("thead", {}, element("tr", {}, names)),
    element("tbody", {}, ...weeks.map((week) => element("tr", {}, week.map(cell)))),
  );
  const isLast = monthStart(month, 1) > today();
  byId("month-after").setAttribute("aria-disabled", String(isLast));
  byId("month-after").onclick = () => isLast || showCalendar(own, variant, monthStart(month, 1));
  byId("month-before").onclick = () => showCalendar(own, variant, monthStart(month, -1));
}

const weekdayHeading = (day: string) =>
  element(
    "th",
    { scope: "col", "aria-label": writeDay(day, { weekday: "long" }) },
    writeDay(day, { weekday: "narrow" }),
  );

function dayLink(own: OwnDaily, variant: string, day: string) {
  const number = Number(day.slice(-2));
  // A day ahead can have been won in another time zone.
  if (day > today() && !own.won.includes(day)) return element("span", {}, number);
  const date = writeDay(day);
  let [kind, label] = ["", date];
  if (own.won.includes(day)) [kind, label] = ["won", _("%(date)s, won on the day", { date })];
  if (own.caught_up.includes(day))
    [kind, label] = ["caught-up", _("%(date)s, won later", { date })];
  const current = day === own.date && "date";
  const href = dailyPath(variant, day);
  return element("a", { href, class: kind, "aria-label": label, "aria-current": current }, number);
}
