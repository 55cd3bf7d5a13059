// The words and figures of a race: who has joined, the clocks, the rivals, the news and the podium.

import { _, ngettext } from "../../language.ts";
import { byName, describeOutcome, describeRacer } from "../../race/standings.ts";
import { drawStandings } from "../../race/standings-list.ts";
import { verdictWord } from "../../race/table-grid.ts";
import type { Race } from "../../race/types.ts";
import { variantOf, writeTime } from "../../rules/index.ts";
import { byId, element, setText } from "../../ui/element.ts";
import { toast } from "../../ui/toast.ts";
import { describeLimit } from "./dialog.ts";
import { secondsUntil } from "./live-race.ts";
import { RaceNews } from "./news.ts";
import { podiumOf } from "./podium.ts";
import type { RaceScreen } from "./screen.ts";

const TICK_MS = 100;
const HURRY_SECONDS = 30;

export function showRaceStatus(screen: RaceScreen) {
  const { view, live } = screen;
  let listed: Race | null = null;
  const stage = byId("board").closest(".room") as HTMLElement;
  const note = element(
    "p",
    { class: "muted small" },
    _("The chat is back when your race is over."),
  );
  byId("chat-note").after(note);
  view.onDraw(() => {
    const { race } = live;
    const { mode } = view;
    stage.dataset.race = view.race ? mode : "";
    note.hidden = !(screen.me?.status === "racing" && race?.starts_at);
    stage.classList.toggle("racing", !note.hidden);
    byId("rivals").hidden = !race || (mode !== "race" && mode !== "follow");
    if (!race || !view.race) return;
    if (mode === "lobby") drawLobby(screen, race);
    if (mode === "race" || mode === "follow") drawRivals(screen, race);
    if (mode === "podium" && race !== listed) drawPodium(screen, race);
    listed = mode === "podium" ? race : null;
    setText("race-caption", caption(screen, race));
    drawClocks(screen, race);
  });
  setInterval(() => view.race && live.race && drawClocks(screen, live.race), TICK_MS);
}

/** Tells everyone, screen readers too, how the race is going. */
export function announceRace({ view, live, stopwatch }: RaceScreen) {
  const { room } = view;
  let before = live.race;
  let news: RaceNews | null = null;
  let left = 0;
  room.on(["race"], (race) => {
    const was = before?.id === race.id ? before.status : null;
    before = race;
    if (race.status === was) return;
    news = null;
    if (race.status === "open") view.table.announce(_("A race is open. Press Join to take part."));
    if (race.status === "running") view.table.announce(_("The race is on."));
    if (race.status !== "over" || !was) return;
    if (live.calledOff) toast(_("The race was called off."));
    else view.table.announce(describeOutcome(race, room.you?.person));
  });
  setInterval(() => {
    const { race } = live;
    if (race?.status !== "running" || room.socket.status !== "live") return;
    news ??= new RaceNews(race, room.you?.person);
    const sentence = news.next(race, performance.now());
    if (sentence) toast(sentence);
    const seconds = secondsUntil(race.ends_at, stopwatch.serverNow);
    if (left > HURRY_SECONDS && seconds <= HURRY_SECONDS && seconds) {
      toast(ngettext("%(count)s second left.", "%(count)s seconds left.", seconds));
    }
    left = seconds;
  }, TICK_MS);
}

function drawLobby({ me, view }: RaceScreen, race: Race) {
  const { length } = race.racers;
  const terms = { game: variantOf(race).title, limit: describeLimit(race.seconds) };
  setText("race-terms", _("%(game)s, %(limit)s. Everyone gets the same deal.", terms));
  setText(
    "race-count",
    length
      ? ngettext("%(count)s racer has joined.", "%(count)s racers have joined.", length)
      : _("Nobody has joined yet."),
  );
  const names = byName(race.racers).map(({ name, person }) =>
    element(
      "li",
      { "aria-current": person === me?.person && "true" },
      element("bdi", { class: "emoji" }, name),
    ),
  );
  byId("race-names").replaceChildren(...names);
  setText("race-join", me ? _("Leave") : _("Join"));
  byId("race-join").classList.toggle("primary", !me);
  byId("race-start").classList.toggle("primary", !!me);
  byId("race-waiting").hidden = view.room.hosting;
  byId("race-choice").hidden = !!me;
}

/** The table on show comes first, so that a long bar never hides it. */
function drawRivals({ me, followed, view }: RaceScreen, race: Race) {
  const shown = view.mode === "follow" ? followed : me;
  const others = race.racers.filter(({ person }) => person !== shown?.person);
  // A racer's own figure includes the moves that are still on their way.
  const first = shown ? [{ ...shown, score: view.state.score }] : [];
  drawStandings(byId("rivals"), [...first, ...others], race, shown?.person);
}

function drawPodium({ me }: RaceScreen, race: Race) {
  setText("race-outcome", describeOutcome(race, me?.person));
  byId("race-places").replaceChildren(...podiumOf(race, me?.person));
  byId("race-replay", HTMLAnchorElement).href = `/races/${race.id}/`;
}

function caption({ view, me, followed }: RaceScreen, race: Race) {
  const word = followed && view.mode === "follow" ? verdictWord(followed) : "";
  setText("race-verdict", word);
  byId("race-verdict").dataset.verdict = followed?.verdict ?? "";
  if (view.mode !== "tables") return "";
  return me ? describeRacer(me, race) : _("Choose a table to follow it.");
}

function drawClocks({ stopwatch: { serverNow } }: RaceScreen, race: Race) {
  const left = Math.min(race.seconds, secondsUntil(race.ends_at, serverNow));
  setText("race-seconds", secondsUntil(race.starts_at, serverNow) || _("Go!"));
  if (race.status === "running") setText("race-left", writeTime(left * 1000));
  byId("race-left").classList.toggle("error", left <= HURRY_SECONDS);
}
