// A game that races a recorded one: the recording's bar beside the player's, and who was faster.

import type { Stopwatch } from "../../game/stopwatch.ts";
import { _ } from "../../language.ts";
import { gameEvents } from "../../net/api.ts";
import { drawStandings } from "../../race/standings-list.ts";
import { writeTime } from "../../rules/index.ts";
import { byId, element, pageData, setText } from "../../ui/element.ts";
import { toast } from "../../ui/toast.ts";
import type { RoomView } from "../view.ts";
import { Ghost, UNTIMED_MOVE_MS } from "./ghost.ts";

const TICK_MS = 250;

export function showChallenge(view: RoomView, stopwatch: Stopwatch) {
  const { room, game } = view;
  const rival: { game: string; name: string; dealt_at: string | null } | null =
    pageData("opening").rival;
  if (!rival) return;
  const opened = room.state;
  const { name, dealt_at: dealtAt } = rival;
  const bar = element("ol", { id: "challengers", class: "rivals", "aria-label": _("Racers") });
  const result = element("p", { id: "challenge-result", class: "emoji" });
  byId("board").before(bar);
  byId("result-text").after(result);
  let ghost: Ghost | undefined;
  let told = false;

  function draw() {
    const { state } = game;
    bar.hidden = result.hidden = state.game !== opened.game || !!view.race;
    if (bar.hidden) return;
    const won = state.status === "won";
    const clock = won ? state.clock : stopwatch.reading;
    const status = won ? ("won" as const) : ("racing" as const);
    const player = { ...(state.winner ?? room.info.host), status, score: state.score, time: clock };
    const recorded = ghost?.progressAt(clock);
    const others = recorded ? [{ person: "", name, ...recorded }] : [];
    drawStandings(bar, [player, ...others], state, player.person);
    if (ghost && won) setText(result, describeMargin(ghost.marginOf(state), player.name, name));
    if (recorded?.status === "won" && !won && !told) {
      told = true;
      toast(_("%(name)s finished in %(time)s.", { name, time: writeTime(recorded.time) }));
    }
  }

  async function load(id: string) {
    const events = await gameEvents(id).catch(() => null);
    if (ghost || !events) return;
    ghost = new Ghost(events, opened, dealtAt);
    stopRetrying();
    draw();
    if (game.state.last.kind !== "deal" || !room.hosting) return;
    const seconds = UNTIMED_MOVE_MS / 1000;
    toast(
      ghost.timed
        ? _("The race against %(name)s is on. The clock runs from the deal.", { name })
        : _("This recording has no times, so it makes a move every %(seconds)s seconds.", {
            seconds,
          }),
    );
  }

  const stopRetrying = room.on(["beat"], () => load(rival.game));
  load(rival.game);
  view.onDraw(draw);
  setInterval(draw, TICK_MS);
}

function describeMargin(seconds: number | null, player: string, rival: string) {
  if (seconds === null) return _("%(rival)s did not finish this game.", { rival });
  if (seconds === 0) return _("A tie with %(rival)s, to the second.", { rival });
  const [faster, slower] = seconds > 0 ? [player, rival] : [rival, player];
  const margin = writeTime(Math.abs(seconds) * 1000);
  return _("%(faster)s was %(margin)s faster than %(slower)s.", { faster, slower, margin });
}
