import { mount, region } from "../components/common/mount.tsx";
import { setUpBar, setUpMenu } from "../components/replay/bar.ts";
import { openViewer } from "../components/replay/open-replay.tsx";
import { ReplaySide } from "../components/replay/side.tsx";
import { allPages } from "../net/api.ts";
import type { ChatLine } from "../net/protocol.ts";
import { positionQuery } from "../state/replay.ts";
import type { ReplayOpening } from "../state/replay-page.ts";
import { pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { toast, toastError } from "../ui/toast.ts";

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 300;

const game: ReplayOpening & { url: string; reach: string; notice: string } = pageData("game");
const opensReview = new URLSearchParams(location.search).has("review");
const canRace = !!document.getElementById("race-game");

drawIcons();
setUpMenu(game);
if (game.notice) toast(game.notice, "refusal");
const store = await openViewer(game, { analyses: true });
const { dispatch } = store;
if (opensReview) dispatch({ type: "panel_chosen", panel: "review" });
mount(store, region("side"), () => (
  <ReplaySide page={store.state} dispatch={dispatch} opensReview={opensReview} canRace={canRace} />
));
setUpBar(store, game);

// The address bar holds a link to the position on show, and to the review once that is started.
let opened = "";
let timer = 0;
store.subscribe((action, _before, { replay, loaded }) => {
  if (action.type === "game_loaded") {
    opened = positionQuery(replay.stepper);
    loadChat().catch(toastError);
  }
  clearTimeout(timer);
  const query =
    positionQuery(replay.stepper) + (opensReview || replay.review.answer ? "&review=1" : "");
  if (!loaded || replay.stepper.playing || query === (location.search || opened)) return;
  timer = setTimeout(() => history.replaceState(null, "", query), ADDRESS_DELAY_MS);
});

async function loadChat() {
  const pathAfter = (last?: ChatLine) => `/api/games/${game.id}/chat?after=${last?.line ?? 0}`;
  dispatch({ type: "chat_loaded", lines: await allPages("lines", pathAfter) });
}
