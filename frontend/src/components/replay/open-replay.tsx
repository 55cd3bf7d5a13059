import { _ } from "../../language.ts";
import { gameEvents } from "../../net/api.ts";
import { openReplayPage, type ReplayOpening, reduceReplayPage } from "../../state/replay-page.ts";
import { Store } from "../../state/store.ts";
import { messageOf } from "../../ui/toast.ts";
import { loadVariant } from "../../variants/load.ts";
import { mount, region } from "../common/mount.tsx";
import { ReplayBoard, ReplayControls } from "./viewer.tsx";

export const describeFailure = (error: unknown) =>
  _("The replay could not be loaded. %(reason)s Reload to try again.", {
    reason: messageOf(error),
  });

/** Makes the store of a replay's page or embed, draws its board and controls, and fetches the game. */
export async function openViewer(opening: ReplayOpening, { analyses = false } = {}) {
  await loadVariant(opening);
  const store = new Store(reduceReplayPage, openReplayPage(opening));
  const { dispatch } = store;
  mount(store, region("table"), () => (
    <ReplayBoard page={store.state} dispatch={dispatch} analyses={analyses} />
  ));
  mount(store, region("controls"), () => <ReplayControls page={store.state} dispatch={dispatch} />);
  const route = new URLSearchParams(location.search).get("view") === "final" ? "final" : "played";
  gameEvents(opening.id).then(
    (events) => dispatch({ type: "game_loaded", events, route }),
    (error) => dispatch({ type: "game_failed", failure: describeFailure(error) }),
  );
  return store;
}
