import { openPreferences } from "../board/preferences-dialog.ts";
import { MoveList } from "../game/move-list.ts";
import type { Stepper } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { ChatPanel, gameChat } from "../replay/chat.ts";
import { focusControls } from "../replay/controls.ts";
import { hostForm } from "../replay/host-form.ts";
import { ReviewPanel } from "../replay/review-panel.ts";
import { openShare } from "../replay/share.ts";
import type { ReplayedGame } from "../replay/viewer.ts";
import { openViewer, positionQuery, showFailure } from "../replay/viewer.ts";
import { openDialog } from "../ui/dialog.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { addKeys, showKeys } from "../ui/shortcuts.ts";
import { toast, toastError } from "../ui/toast.ts";

/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 300;

const game: ReplayedGame & {
  mine: boolean;
  status: string;
  assisted: boolean;
  url: string;
  reach: string;
  notice: string;
} = pageData("game");

drawIcons();
setUpPanels();
setUpMenu();
if (game.notice) toast(game.notice, "refusal");
openViewer(game).then(setUpReplay, showFailure);

function setUpReplay({
  hidden,
  table,
  log,
  stepper,
  timeline,
  subscribe,
}: Awaited<ReturnType<typeof openViewer>>) {
  const list = new MoveList(byId("move-list"), { onSelect: (node) => stepper.showNode(node) });
  subscribe({ update: () => list.hide(hidden()) });
  list.show(log);
  subscribe({ update: () => list.select(stepper.node) });
  forwardListKeys(stepper);

  const address = followAddress(stepper);
  const review = new ReviewPanel(game, log, stepper, {
    hidden,
    badge: byId("verdict"),
    onPlay: focusControls,
    onFindings(findings) {
      list.show(log);
      list.mark(findings.marks);
      timeline.mark(findings);
      showBetterMove();
      address.reviewing = true;
      address.update();
    },
  });
  const showBetterMove = () => {
    table.showArrows(review.arrows);
    table.playable = review.isAsking;
  };
  table.onMove((move) => stepper.playMove(move));
  table.onRefusal((message) => toast(message, "refusal"));
  subscribe(review);
  subscribe({ update: showBetterMove });
  const when = () => review.hasTurningPoints;
  addKeys(_("Review"), [
    { keys: ["n"], does: _("Next losing move"), when, run: () => review.nextTurningPoint() },
    { keys: ["w"], does: _("Play the winning line"), when, run: () => review.playWin() },
  ]);

  subscribe(hostForm(stepper));
  subscribe(address);
  byId("share").onclick = () => openShare(game, stepper);
  for (const id of ["share", "review-start"]) byId(id, HTMLButtonElement).disabled = false;
  if (address.reviewing) {
    byId("show-review").click();
    review.start();
  }
  gameChat(game.id).then(
    (lines) => subscribe(new ChatPanel(lines, log, stepper, hidden)),
    toastError,
  );
}

/** @param stepper With the focus in the list, these keys would only scroll it. */
function forwardListKeys(stepper: Stepper) {
  const keys: Record<string, (() => void) | undefined> = {
    " ": () => stepper.toggle(),
    Home: () => stepper.seek(0),
    End: () => stepper.seek(Infinity),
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
  const holder = byId("menu-holder");
  byId("more").onclick = () =>
    openDialog(_("This game"), menu).addEventListener("close", () => holder.append(menu));
  byId("preferences").onclick = openPreferences;
  byId("keys").onclick = showKeys;
  if (!game.mine || !document.getElementById("share-chat")) return;
  const shared = byId("share-chat", HTMLInputElement);
  shared.onchange = async () => {
    try {
      await request("PATCH", `/api/games/${game.id}`, { share_chat: shared.checked });
      toast(
        shared.checked ? _("Others now see the chat.") : _("The private chat is no longer shared."),
      );
    } catch (error) {
      shared.checked = !shared.checked;
      toastError(error);
    }
  };
}

/**
 * The address bar holds a link to the position on show, and to the review once that is started.
 */
function followAddress(stepper: Stepper) {
  const opened = positionQuery(stepper);
  let timer = 0;
  return {
    reviewing: new URLSearchParams(location.search).has("review"),
    update() {
      clearTimeout(timer);
      const query = positionQuery(stepper) + (this.reviewing ? "&review=1" : "");
      if (stepper.playing || query === (location.search || opened)) return;
      timer = setTimeout(() => history.replaceState(null, "", query), ADDRESS_DELAY_MS);
    },
  };
}
