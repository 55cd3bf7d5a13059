// Days as the server writes them, "2026-12-25". They are counted in UTC, which has no short days.

const DAY_MS = 86_400_000;

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export const today = (now = new Date()) =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** The minutes by which the player's clock is ahead of UTC as that day ends for them. */
export const utcOffsetOn = (day: string) => -new Date(`${day}T23:59:59`).getTimezoneOffset();

export const addDays = (day: string, count: number) => dayAt(Date.parse(day) + count * DAY_MS);

/** The first day of the month that is `count` months after this day's. */
export function monthStart(day: string, count = 0) {
  const date = new Date(day);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + count, 1));
}

/** The weeks of a day's month, from Monday, with null for the days of other months. */
export function weeksOf(day: string) {
  const [first, end] = [monthStart(day), monthStart(day, 1)];
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday < end; monday = addDays(monday, 7)) {
    const days = Array.from({ length: 7 }, (_each, index) => addDays(monday, index));
    weeks.push(days.map((each) => (first <= each && each < end ? each : null)));
  }
  return weeks;
}

/**
 * How many days in a row were won. A streak lasts through today, which can still be won.
 * @param day today
 */
export function streakOf(won: string[], day: string) {
  const days = new Set(won);
  const last = days.has(day) ? day : addDays(day, -1);
  let length = 0;
  while (days.has(addDays(last, -length))) length += 1;
  return length;
}
