import { render } from "preact";
import { mount, region } from "../components/common/mount.tsx";
import { RaceControls, RaceTables } from "../components/races/race-replay.tsx";
import { Standings } from "../components/races/standings.tsx";
import { describeFailure } from "../components/replay/open-replay.tsx";
import { _ } from "../language.ts";
import { gameEvents, request } from "../net/api.ts";
import type { Race } from "../net/protocol.ts";
import { RacePlayback } from "../races/playback.ts";
import { openRaceReplay, reduceRaceReplay } from "../state/race-replay.ts";
import { Store } from "../state/store.ts";
import { copyText } from "../ui/clipboard.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { loadVariant } from "../variants/load.ts";

const POLL_MS = 3000;

const { race, url, ends }: { race: Race; url: string; ends: Record<string, string | null> } =
  pageData("opening");

drawIcons();
byId("share").onclick = () => copyText(url, _("Link copied."));
await loadVariant(race);
if (race.status !== "over") waitForEnd(race);
else if (race.starts_at) replay();

/** Keeps the standings fresh, and loads the page again when the race moves on. */
function waitForEnd(latest: Race) {
  if (latest.status !== race.status) return location.reload();
  render(<Standings aria-label={_("Racers")} racers={latest.racers} game={race} />, byId("so-far"));
  const read = () => request<Race>("GET", `/api/races/${race.id}`).catch(() => latest);
  setTimeout(async () => waitForEnd(await read()), POLL_MS);
}

function replay() {
  const store = new Store(reduceRaceReplay, openRaceReplay(race));
  const { dispatch } = store;
  mount(store, region("table"), () => <RaceTables replay={store.state} dispatch={dispatch} />);
  mount(store, region("controls"), () => <RaceControls replay={store.state} dispatch={dispatch} />);
  Promise.all(race.racers.map(({ game }) => (game ? gameEvents(game) : []))).then(
    (events) => dispatch({ type: "games_loaded", playback: new RacePlayback(race, events, ends) }),
    (error) => dispatch({ type: "games_failed", failure: describeFailure(error) }),
  );
}
