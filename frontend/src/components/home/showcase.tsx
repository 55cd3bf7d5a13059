// The game in motion on the home page.

import { useEffect } from "preact/hooks";
import { prefersReducedMotion } from "../../board/render/cards.ts";
import { _, ngettext } from "../../language.ts";
import type { PublicRoom } from "../../lists/public-rooms.ts";
import type { Change } from "../../rules/types.ts";
import {
  type FamousWin,
  openShowcase,
  playsFamousDeal,
  reduceShowcase,
  type Showcase,
  type ShowcaseAction,
} from "../../state/showcase.ts";
import { Store } from "../../state/store.ts";
import { loadVariant } from "../../variants/load.ts";
import { Board } from "../board/board.tsx";
import { IconButton } from "../common/buttons.tsx";
import { mount } from "../common/mount.tsx";

type Props = { showcase: Showcase; dispatch: (action: ShowcaseAction) => void };

/** The last cards go home, and the win is celebrated, before the deal starts over. */
const ENDING_MS = 7000;
const JUMP: Change = { kind: "jump", steps: [] };

/** Returns the way to tell it of the public rooms. */
export function startShowcase(holder: HTMLElement, win: FamousWin) {
  const store = new Store(reduceShowcase, openShowcase(win, prefersReducedMotion()));
  const { dispatch } = store;
  let isInView = false;
  const report = () => dispatch({ type: "sight_changed", inSight: isInView && !document.hidden });
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    report();
  }).observe(holder);
  document.addEventListener("visibilitychange", report);
  mount(store, holder, () => <GameInMotion showcase={store.state} dispatch={dispatch} />);
  return async (rooms: PublicRoom[]) => {
    // This script has a registry of games of its own.
    await Promise.all(rooms.map(({ state }) => loadVariant(state)));
    dispatch({ type: "rooms_listed", rooms, now: performance.now() });
  };
}

function GameInMotion({ showcase, dispatch }: Props) {
  const { room, famous, paused, isNext } = showcase;
  const { stepper, game } = famous;
  const hasLine = stepper.positions.length > 1;
  const plays = hasLine && playsFamousDeal(showcase);
  useEffect(() => {
    if (!plays) return;
    const next = () => dispatch({ type: stepper.atEnd ? "play_toggled" : "advanced" });
    const timer = setTimeout(next, stepper.atEnd ? ENDING_MS : stepper.wait);
    return () => clearTimeout(timer);
  }, [plays, stepper]);

  const { board, change } = stepper.position;
  const shown = room
    ? { position: room.state, change: room.state.last, travel: isNext ? room.state.last : JUMP }
    : { position: { game: "famous", board }, change, travel: stepper.travel };
  const deal = { deal: game.deal ?? "" };
  return (
    <>
      <div class="showcase-table" inert>
        <Board id="showcase-board" silent spoken="" {...shown} />
      </div>
      <figcaption>
        {room && <span class="badge good">{_("Live")}</span>}
        <a href={room ? `/r/${room.code}/` : `/deals/${game.deal}/`}>
          {room ? (
            <RoomCaption {...room} />
          ) : hasLine ? (
            _("The solver plays deal %(deal)s", deal)
          ) : (
            _("Deal %(deal)s", deal)
          )}
        </a>
        {(room || hasLine) && (
          <IconButton
            id="showcase-pause"
            icon={paused ? "play" : "pause"}
            label={paused ? _("Play") : _("Pause")}
            onPress={() => dispatch({ type: "pause_toggled" })}
          />
        )}
      </figcaption>
    </>
  );
}

const RoomCaption = ({ host, watchers }: PublicRoom) => (
  <>
    <bdi>{host.name}</bdi> · {ngettext("%(count)s watching", "%(count)s watching", watchers)}
  </>
);
