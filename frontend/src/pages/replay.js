import { addKeys, showKeys, showPreferences } from "../board/index.js";
import { MoveList } from "../game/move-list.js";
import { request } from "../net/api.js";
import { ChatPanel, gameChat } from "../replay/chat.js";
import { hostForm } from "../replay/host-form.js";
import { ReviewPanel } from "../replay/review-panel.js";
import { openShare } from "../replay/share.js";
import { openViewer, positionQuery, showFailure } from "../replay/viewer.js";
import { openDialog } from "../ui/dialog.js";
import { byId, pageData } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";
import { toast, toastError } from "../ui/toast.js";

/** @import { Playback } from "../game/stepper.js" */

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 300;

/**
 * @type {import("../replay/viewer.js").ReplayedGame & {mine: boolean, status: string,
 *   assisted: boolean, url: string, reach: string, notice: string}}
 */
const game = pageData("game");

drawIcons();
setUpPanels();
setUpMenu();
if (game.notice) toast(game.notice, "refusal");
openViewer(game).then(setUpReplay, showFailure);

/** @param {Awaited<ReturnType<typeof openViewer>>} viewer */
function setUpReplay({ table, log, playback, timeline, follow }) {
  const list = new MoveList(byId("move-list"), { onSelect: (node) => playback.showNode(node) });
  list.show(log);
  follow({ follow: () => list.select(playback.node) });
  lendKeys(playback);

  const address = followAddress(playback);
  const review = new ReviewPanel(game, log, playback, (findings) => {
    list.show(log);
    list.mark(findings.marks);
    timeline.mark(findings);
    pointOut();
    address.reviewing = true;
    address.follow();
  });
  const pointOut = () => {
    const move = review.betterMove;
    table.showArrows(move ? [{ move, kind: "hint" }] : []);
  };
  follow(review);
  follow({ follow: pointOut });
  const when = () => review.hasTurningPoints;
  addKeys("Review", [
    { keys: ["n"], does: "Next losing move", when, run: () => review.nextTurningPoint() },
    { keys: ["w"], does: "Play the winning line", when, run: () => review.playWin() },
  ]);

  follow(hostForm(playback));
  follow(address);
  byId("share").onclick = () => openShare(game, playback);
  for (const id of ["share", "review-start"]) byId(id, HTMLButtonElement).disabled = false;
  if (address.reviewing) {
    byId("show-review").click();
    review.start();
  }
  gameChat(game.id).then((lines) => follow(new ChatPanel(lines, log, playback)), toastError);
}

/** @param {Playback} playback With the focus in the list, these keys would only scroll it. */
function lendKeys(playback) {
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": () => playback.toggle(),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
  };
  byId("move-list").onkeydown = (event) => {
    if (!keys[event.key]) return;
    event.preventDefault();
    if (!event.repeat) keys[event.key]?.();
  };
}

/** A small screen shows one of the side's panels at a time. */
function setUpPanels() {
  const buttons = [...byId("panel-choice").querySelectorAll("button")];
  for (const chosen of buttons) {
    chosen.onclick = () => {
      byId("panels").dataset.shown = chosen.value;
      for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
    };
  }
}

function setUpMenu() {
  const menu = byId("menu");
  const closet = byId("closet");
  byId("more").onclick = () =>
    openDialog("This game", menu).addEventListener("close", () => closet.append(menu));
  byId("preferences").onclick = showPreferences;
  byId("keys").onclick = showKeys;
  if (!game.mine || !document.getElementById("share-chat")) return;
  const shared = byId("share-chat", HTMLInputElement);
  shared.onchange = async () => {
    try {
      await request("PATCH", `/api/games/${game.id}`, { share_chat: shared.checked });
      toast(shared.checked ? "Others now see the chat." : "Only you now see the chat.");
    } catch (error) {
      shared.checked = !shared.checked;
      toastError(error);
    }
  };
}

/**
 * The address bar holds a link to the position on show, and to the review once that is started.
 * @param {Playback} playback
 */
function followAddress(playback) {
  const opened = positionQuery(playback);
  let timer = 0;
  return {
    reviewing: new URLSearchParams(location.search).has("review"),
    follow() {
      clearTimeout(timer);
      const query = positionQuery(playback) + (this.reviewing ? "&review=1" : "");
      if (playback.playing || query === (location.search || opened)) return;
      timer = setTimeout(() => history.replaceState(null, "", query), ADDRESS_DELAY_MS);
    },
  };
}
