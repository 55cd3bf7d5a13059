// Works the replay's bar and menu, which the server draws, from the position on show.

import { openPreferences } from "../../board/preferences-dialog.ts";
import { _ } from "../../language.ts";
import { nameBoard } from "../../lists/name-board.ts";
import { chooseRoom } from "../../lists/room-choice.ts";
import { request } from "../../net/api.ts";
import { variantOf } from "../../rules/index.ts";
import type { ReplayPage, ReplayPageAction } from "../../state/replay-page.ts";
import type { Store } from "../../state/store.ts";
import { openDialog } from "../../ui/dialog.ts";
import { byId } from "../../ui/element.ts";
import { mayHaveKeys, showKeys } from "../../ui/shortcuts.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { refuseWonPosition } from "./analysis-panel.tsx";
import { openShare } from "./share.tsx";

type ReplayStore = Store<ReplayPage, ReplayPageAction>;

export function setUpBar(store: ReplayStore, game: Parameters<typeof openShare>[0]) {
  byId("share").onclick = () => {
    const { inVariation, index } = store.state.replay.stepper;
    // The board must show what is shared, and a line that was never played has no address.
    store.dispatch({ type: "sought", index: inVariation ? 0 : index });
    openShare(game, store.state.replay.stepper);
  };
  byId("host").addEventListener("submit", (event) => {
    if (!store.state.replay.stepper.won) return;
    event.preventDefault();
    refuseWonPosition();
  });
  store.subscribe(() => follow(store.state));
}

/** "Play from here" posts the position on show. */
function follow({ loaded, replay }: ReplayPage) {
  const { position, line, won } = replay.stepper;
  byId("share", HTMLButtonElement).disabled = !loaded;
  byId("host-at", HTMLInputElement).value = String(position.event.seq);
  byId("host-board", HTMLInputElement).value = line.length ? JSON.stringify(position.board) : "";
  // A button that is only marked as disabled can still say why.
  for (const button of document.querySelectorAll("button[form=host]")) {
    button.setAttribute("aria-disabled", String(won));
  }
}

export function setUpMenu({ id, variant }: { id: string; variant?: string }) {
  const [menu, holder] = [byId("menu"), byId("menu-holder")];
  byId("more").onclick = () =>
    openDialog(_("This game"), menu).addEventListener("close", () => holder.append(menu));
  byId("preferences").onclick = () =>
    openPreferences(variantOf({ variant }), { plays: false, watches: false });
  Object.assign(byId("keys"), { onclick: showKeys, hidden: !mayHaveKeys() });
  document.getElementById("deal-in-room")?.addEventListener("click", () => chooseRoom("host"));
  const naming = document.getElementById("name-board");
  // The name is in the heading, the title and the link previews, which the server writes.
  naming?.addEventListener("click", () =>
    nameBoard({ id, title: naming.dataset.title ?? "" }, () => location.reload()),
  );
  const shared = document.querySelector<HTMLInputElement>("#share-chat");
  shared?.addEventListener("change", async () => {
    try {
      await request("PATCH", `/api/games/${id}`, { share_chat: shared.checked });
      toast(
        shared.checked ? _("Others now see the chat.") : _("The private chat is no longer shared."),
      );
    } catch (error) {
      shared.checked = !shared.checked;
      toastError(error);
    }
  });
}
