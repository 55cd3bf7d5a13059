// The words and figures of a running race: its caption, its clock and its news.

import { useEffect } from "preact/hooks";
import { secondsUntil } from "../../game/clock.ts";
import { _, ngettext } from "../../language.ts";
import type { Race } from "../../net/protocol.ts";
import { RaceNews } from "../../races/news.ts";
import { describeRacer } from "../../races/standings.ts";
import { writeTime } from "../../rules/index.ts";
import { ownRacer, raceOf } from "../../state/races.ts";
import { toast } from "../../ui/toast.ts";
import { useTicks } from "../common/hooks.ts";
import { useRoom } from "../rooms/context.tsx";

const TICK_MS = 100;
const HURRY_SECONDS = 30;

export function RaceCaption() {
  const { page, shown } = useRoom();
  if (shown.mode !== "tables" || !shown.race) return null;
  const me = ownRacer(page);
  return (
    <p id="race-caption" class="emoji">
      {me ? describeRacer(me, shown.race) : _("Choose a table to follow it.")}
    </p>
  );
}

export function TimeLeft({ race }: { race: Race }) {
  const { time } = useRoom().client;
  const isRunning = race.status === "running";
  useTicks(isRunning ? TICK_MS : null);
  if (!isRunning) return null;
  const left = Math.min(race.seconds, secondsUntil(race.ends_at, time.now));
  return (
    <span id="race-clock">
      {_("Time left")}{" "}
      <b id="race-left" role="timer" class={left <= HURRY_SECONDS ? "error" : undefined}>
        {writeTime(left * 1000)}
      </b>
    </span>
  );
}

/** Tells everyone, screen readers too, how the race is going. */
export function useRaceNews() {
  const { page, client } = useRoom();
  const race = raceOf(page);
  const running = race?.status === "running" ? race.id : null;
  useEffect(() => {
    if (!running) return;
    let news: RaceNews | undefined;
    let left = 0;
    const timer = setInterval(() => {
      const race = raceOf(client.page);
      if (race?.status !== "running" || client.page.play.status !== "live") return;
      news ??= new RaceNews(race, client.page.room.you?.person);
      const sentence = news.next(race, performance.now());
      if (sentence) toast(sentence);
      const seconds = secondsUntil(race.ends_at, client.time.now);
      if (left > HURRY_SECONDS && seconds <= HURRY_SECONDS && seconds) {
        toast(ngettext("%(count)s second left.", "%(count)s seconds left.", seconds));
      }
      left = seconds;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running, client]);
}
