// The words round the table: title, status, last move, score and result.

import { dealName, dealTitle } from "../../game/naming.ts";
import { _, ngettext, pgettext } from "../../language.ts";
import { LOCKED, REMOVED, SUSPENDED } from "../../net/socket.ts";
import { preferences } from "../../preferences.ts";
import { variantOf, writeTime } from "../../rules/index.ts";
import type { State } from "../../rules/types.ts";
import { byId, setText } from "../../ui/element.ts";
import type { PrivateBoard } from "../private-board.ts";
import type { RoomView } from "../view.ts";
import { showDailyLink } from "./daily-link.ts";

const STATUSES: Record<string, string> = {
  connecting: _("Connecting"),
  reconnecting: _("Reconnecting"),
  closed: pgettext("connection", "Closed"),
  live: _("Live"),
  saving: _("Saving"),
  "host away": _("Host away"),
};

export function showStatus(view: RoomView) {
  showDailyLink(view);
  view.onDraw(() => {
    const { room, state, privateBoard } = view;
    const title = room.info.title || _("%(name)s’s table", { name: room.info.host.name });
    const deal = dealTitle(state);
    document.title = `${title} · FreeCell Live`;
    setText("title", title);
    setText(
      "deal",
      view.race?.title ?? (state.assisted ? _("%(deal)s, assisted", { deal }) : deal),
    );
    setText("watchers", room.crowd.watchers);
    setText("score", state.score);
    setText("moves", state.moves);
    setText(
      "caption",
      privateBoard && !view.race
        ? `${view.reviewed?.heading ?? describePrivateBoard(privateBoard, view.game.state)} · ${caption(view)}`
        : caption(view),
    );
    showConnection(view.played);
    showResult(view, dealName(state));
  });
  view.room.on(["status"], ({ code }) => {
    const [title, text] = whyClosed(code);
    setText("closed-title", title);
    setText("closed-text", text);
    byId("ask-to-enter").hidden = code !== LOCKED;
  });
}

function whyClosed(code?: number) {
  switch (code) {
    case REMOVED:
      return [_("You were removed"), _("The host has removed you from this room.")];
    case LOCKED:
      return [
        _("This room is locked"),
        _("The host has locked this room to newcomers. Ask them to let you in."),
      ];
    case SUSPENDED:
      return [_("You are suspended"), _("The operator of this site has suspended you.")];
    default:
      return [
        _("This room has closed"),
        _("It was deleted, or the host has replaced its link. Ask them for a new one."),
      ];
  }
}

function describePrivateBoard({ mode, state, stepper, line }: PrivateBoard, live: State) {
  if (mode === "trial") return _("Your copy");
  if (mode === "preview")
    return _("Preview %(number)s of %(total)s", { number: stepper.index, total: line.length });
  if (live.game !== state.game) return _("An earlier deal");
  // Translators: How many moves a watcher who has rewound is behind the live game.
  return ngettext("%(count)s behind", "%(count)s behind", live.seq - state.seq);
}

function caption({ mode, privateBoard, state }: RoomView) {
  const { last, moves } = state;
  if (mode === "trial" && !privateBoard?.canStep(-1)) return _("Move a card");
  // A preview leaves a draw unmade, so it has no step to describe.
  if (last.kind === "move" && !last.steps.length) return _("Draw");
  if (last.kind !== "jump") return variantOf(state).describeEvent(last);
  return moves ? _("Back to move %(number)s", { number: moves }) : _("Back to the deal");
}

function showConnection({ room, game }: RoomView["played"]) {
  const { status } = room.socket;
  const { unsaved, delay } = game.outbox;
  const away = !room.hosting && !room.crowd.host_online;
  const live = delay ? "saving" : away ? "host away" : "live";
  const word = status === "live" ? live : status;
  const waiting =
    unsaved && word !== "live"
      ? ` · ${ngettext("%(count)s unsaved", "%(count)s unsaved", unsaved)}`
      : "";
  setText("status", STATUSES[word] + waiting);
  byId("status").dataset.status = word;
  byId("status").title = delay;
  byId("crowd").toggleAttribute("data-unsaved", !!waiting);
}

function showResult({ room, state, mode }: RoomView, deal: string) {
  byId("result").hidden = state.status !== "won" || (mode !== "host" && mode !== "watch");
  if (byId("result").hidden) return;
  // A win that the server has yet to save is the host's.
  const { person, name } = state.winner ?? room.info.host;
  const me = room.hosting ? room.info.host : room.you;
  setText("result-title", person === me?.person ? _("You won") : _("%(name)s won", { name }));
  setText("result-text", describeWin(state, deal));
  // A game that was dealt on this page has no address until it is saved.
  byId("result-replay").hidden = byId("result-review").hidden = !state.game;
  byId("result-replay", HTMLAnchorElement).href = `/g/${state.game}/`;
  byId("result-review", HTMLAnchorElement).href = `/g/${state.game}/?review=1`;
  byId("result-review").dataset.review = state.game;
}

function describeWin({ moves, clock, assisted, advised }: State, deal: string) {
  const values = { deal, time: writeTime(clock) };
  const result = preferences.clockHidden
    ? ngettext("%(deal)s in %(count)s move", "%(deal)s in %(count)s moves", moves, values)
    : ngettext(
        "%(deal)s in %(count)s move and %(time)s",
        "%(deal)s in %(count)s moves and %(time)s",
        moves,
        values,
      );
  // Translators: The result is such as "Deal 617 in 80 moves and 4:05". The solver helped.
  if (assisted) return _("%(result)s, assisted.", { result });
  return advised ? _("%(result)s, with advice.", { result }) : _("%(result)s.", { result });
}
