import { Table } from "../board/table.ts";
import { _ } from "../language.ts";
import { gameEvents, request } from "../net/api.ts";
import { RacePlayback } from "../race/playback.ts";
import { PlaybackControls } from "../race/playback-controls.ts";
import { describeRacer } from "../race/standings.ts";
import { drawStandings } from "../race/standings-list.ts";
import { TableGrid } from "../race/table-grid.ts";
import type { Race } from "../race/types.ts";
import { fitControls } from "../replay/controls.ts";
import { showFailure } from "../replay/viewer.ts";
import { copyText } from "../ui/clipboard.ts";
import { byId, pageData, setText } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { addKeys } from "../ui/shortcuts.ts";
import { loadVariant } from "../variants/load.ts";

const POLL_MS = 3000;

const { race, url, ends }: { race: Race; url: string; ends: Record<string, string | null> } =
  pageData("opening");

drawIcons();
byId("share").onclick = () => copyText(url, _("Link copied."));
await loadVariant(race);
if (race.status !== "over") waitForEnd(race);
else if (race.deal) replay().catch(showFailure);

/** Keeps the standings fresh, and loads the page again when the race moves on. */
function waitForEnd(latest: Race) {
  if (latest.status !== race.status) return location.reload();
  drawStandings(byId("so-far"), latest.racers, race);
  const read = () => request<Race>("GET", `/api/races/${race.id}`).catch(() => latest);
  setTimeout(async () => waitForEnd(await read()), POLL_MS);
}

async function replay() {
  fitControls();
  const events = await Promise.all(race.racers.map(({ game }) => (game ? gameEvents(game) : [])));
  const playback = new RacePlayback(race, events, ends);
  let followed: string | null = null;
  let shownSeq = 0;
  const table = new Table(byId("table"));
  const grid = new TableGrid(byId("race-tables"), { onChoose: follow });
  const player: PlaybackControls = new PlaybackControls(
    playback.length,
    (by) => playback.step(player.time, by, followed),
    draw,
  );

  function follow(person: string | null) {
    const before = followed;
    [followed, shownSeq] = [person, -1];
    draw();
    if (before) grid.focus(before);
    else byId("play").focus();
  }

  function draw() {
    const tables = playback.tablesAt(player.time);
    const one = tables.find(({ person }) => person === followed);
    byId("race-tables").hidden = !!one?.event;
    byId("table").hidden = byId("all-tables").hidden = !one?.event;
    setText("caption", describeRacer(one ?? tables[0], race));
    if (!one?.event || !one.position) return grid.show(tables, race);
    const animate = one.event.seq === shownSeq + 1;
    table.show(one.position, one.event, { animate, announce: false });
    shownSeq = one.event.seq;
  }

  const run = () => follow(null);
  byId("all-tables").onclick = run;
  addKeys(_("Replay"), [{ keys: ["Escape"], does: _("All tables"), when: () => !!followed, run }]);
  draw();
}
