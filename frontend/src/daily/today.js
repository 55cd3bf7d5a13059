import { setText } from "../ui/element.js";
import { followDay } from "./day-form.js";
import { describeResult, describeStreak } from "./words.js";

/** Fills in the home page's offer of today's deal. */
export function offerToday() {
  followDay((own) => {
    const record = `${describeResult(own)} ${describeStreak(own)}`.trim();
    if (record) setText("day-result", record);
  });
}
