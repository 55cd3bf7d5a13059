import { gameTitle } from "../../game/naming.ts";
import { _, ngettext, pgettext } from "../../language.ts";
import { variantOf } from "../../rules/index.ts";
import type { Page } from "../../state/page.ts";
import { facesInTheBar } from "../../state/people.ts";
import type { Play } from "../../state/play.ts";
import { isHost } from "../../state/rooms.ts";
import type { Shown } from "../../state/shown.ts";
import { ReactionCounts } from "../chat/reactions.tsx";
import { Avatar } from "../common/avatar.tsx";
import { Button, IconButton } from "../common/buttons.tsx";
import { useChange } from "../common/hooks.ts";
import { PointButton } from "../lessons/pointing.tsx";
import { useRoom } from "./context.tsx";
import { invite, openMenu } from "./later.tsx";

const STATUSES = {
  connecting: _("Connecting"),
  reconnecting: _("Reconnecting"),
  closed: pgettext("connection", "Closed"),
  live: _("Live"),
  saving: _("Saving"),
  "host away": _("Host away"),
};

export function Bar({ logo }: { logo: string }) {
  const { page, shown, client, dispatch } = useRoom();
  const { info, crowd } = page.room;
  const title = info.title || _("%(name)s’s table", { name: info.host.name });
  useChange([title], () => {
    document.title = `${title} · FreeCell Live`;
  });
  useChange([info.code], () => {
    const path = `/r/${info.code}/`;
    if (location.pathname !== path) history.replaceState(null, "", path);
  });
  const faces = facesInTheBar(page);
  const waiting = statusOf(page, shown.play) !== "live" && shown.play.queue.unsaved;

  return (
    <header class="stage-bar on-table">
      <a class="brand" href="/" title="FreeCell Live">
        <img src={logo} alt={_("FreeCell Live home")} width="32" height="32" />
      </a>
      <div class="room-heading">
        <h1 id="title" class="emoji">
          {title}
        </h1>
        <span id="deal" class="muted">
          {headingOf(shown)}
        </span>
        <ConnectionStatus />
        <ReactionCounts />
      </div>
      <PointButton />
      <Button
        id="crowd"
        look="quiet figures"
        icon={faces.length ? undefined : "eye"}
        title={_("Who is here")}
        data-unsaved={waiting ? "" : undefined}
        onPress={() => dispatch({ type: "tab_chosen", tab: "people" })}
      >
        <span class="faces">
          {faces.map((each) => (
            <Avatar key={each.person} {...each} />
          ))}
        </span>
        <span id="watchers">{crowd.watchers}</span>
        <span class="label"> {_("watching")}</span>
      </Button>
      <Button
        id="invite"
        data-watcher={isHost(page) ? undefined : ""}
        icon="link"
        title={_("Invite")}
        onPress={() => invite(client)}
      >
        <span class="label">{_("Invite")}</span>
      </Button>
      <IconButton id="menu" icon="menu" label={_("Menu")} onPress={() => openMenu(client)} />
    </header>
  );
}

export function ConnectionStatus() {
  const { page, shown } = useRoom();
  const status = statusOf(page, shown.play);
  const { unsaved, delay } = shown.play.queue;
  const waiting = status === "live" ? 0 : unsaved;
  const count = waiting ? ` · ${ngettext("%(count)s unsaved", "%(count)s unsaved", waiting)}` : "";
  return (
    <span id="status" class="status" role="status" data-status={status} title={delay}>
      <span>{STATUSES[status] + count}</span>
    </span>
  );
}

function headingOf({ race, state }: Shown) {
  if (race)
    return race.deal || race.title ? gameTitle(race) : `${variantOf(race).title} · ${_("Race")}`;
  const deal = gameTitle(state);
  return state.assisted ? _("%(deal)s, assisted", { deal }) : deal;
}

function statusOf(page: Page, { status, queue, role }: Play) {
  if (status !== "live") return status;
  if (queue.delay) return "saving";
  return role === "host" || page.room.crowd.host_online ? "live" : "host away";
}
