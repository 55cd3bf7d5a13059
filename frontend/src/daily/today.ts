import { setText } from "../ui/element.ts";
import { followDay } from "./day-form.ts";
import { describeResult, describeStreak } from "./words.ts";

/** Fills in the home page's offer of today's deal. */
export function offerToday() {
  followDay((own) => {
    const record = `${describeResult(own)} ${describeStreak(own)}`.trim();
    if (record) setText("day-result", record);
  });
}
