// Who is in the room, and what the host can do about each of them.

import type { RoomClient } from "../../client/room-client.ts";
import { _, ngettext, pgettext } from "../../language.ts";
import type { Someone } from "../../net/protocol.ts";
import { isHost, isRemoved } from "../../state/rooms.ts";
import { confirmDialog, promptDialog } from "../../ui/dialog.ts";
import { element } from "../../ui/element.ts";
import { toast } from "../../ui/toast.ts";
import { Avatar } from "../common/avatar.tsx";
import { Button, IconButton } from "../common/buttons.tsx";
import { MenuItem } from "../common/forms.tsx";
import { Name } from "../common/text.tsx";
import { showRoomDialog, useRoom } from "./context.tsx";
import { offerRoom } from "./hand-over.tsx";

export function People() {
  const { page, client } = useRoom();
  const { info, crowd, you, removed, waiting } = page.room;
  const others = crowd.people.filter(
    ({ person }) => ![you?.person, info.host.person].includes(person) && !isRemoved(page, person),
  );
  const named = [...(you && you.person !== info.host.person ? [you] : []), ...others];
  const rest = crowd.watchers - named.length;
  const rowOf = (someone: Someone) => <PersonRow key={someone.person} someone={someone} />;
  return (
    <ul class="people" aria-label={_("People")} tabIndex={0}>
      {[info.host, ...named].map(rowOf)}
      {waiting.map(({ person, name }) => (
        <li key={person}>
          <span class="emoji">{_("%(name)s asks to be let in.", { name })}</span>
          <Button look="small" shifts onPress={() => client.ask({ type: "admit", person })}>
            {_("Let in")}
          </Button>
        </li>
      ))}
      {rest > 0 && (
        <li class="muted">{ngettext("and %(count)s more", "and %(count)s more", rest)}</li>
      )}
      {rest <= 0 && !named.length && <li class="muted">{_("Nobody is watching yet.")}</li>}
      {removed.map(rowOf)}
    </ul>
  );
}

function PersonRow({ someone }: { someone: Someone }) {
  const { page, client } = useRoom();
  const { info, you, crowd } = page.room;
  const { person, name } = someone;
  const isMe = person === you?.person;
  const isOut = isRemoved(page, person);
  const badges = [
    person === info.host.person && (crowd.host_online || isMe ? _("host") : _("host, away")),
    isMe && _("you"),
    info.muted.includes(person) && pgettext("a person", "muted"),
    isOut && pgettext("a person", "removed"),
    info.asking.some((each) => each.person === person) && _("asks for a turn"),
    // Translators: The host has offered the room to this person.
    person === info.heir && _("offered the room"),
    isHost(page) && person === info.declined_by && _("declined the room"),
  ];
  return (
    <li>
      <span class="row">
        <Avatar person={person} name={isMe ? you.name : name} host={person === info.host.person} />
        <Name>{isMe ? you.name : name}</Name>
        {badges.map(
          (badge) =>
            badge && (
              <span key={badge} class="badge">
                {badge}
              </span>
            ),
        )}
      </span>
      {isMe && (
        <Button look="small" onPress={() => rename(client)}>
          {_("Change name")}
        </Button>
      )}
      {isOut && (
        <Button look="small" shifts onPress={() => letBackIn(client, someone)}>
          {_("Let back in")}
        </Button>
      )}
      {isHost(page) && !isMe && !isOut && (
        <IconButton
          icon="more"
          label={_("Manage %(name)s", { name })}
          onPress={() => manage(client, someone)}
        />
      )}
    </li>
  );
}

export function rename(client: RoomClient) {
  const { you, limits } = client.page.room;
  const question = { title: _("Your name"), label: _("Name"), action: _("Save") };
  promptDialog({ ...question, value: you?.name, maxLength: limits?.name }, (name) =>
    client.ask({ type: "rename", name }),
  );
}

export function manage(client: RoomClient, watcher: Someone) {
  showRoomDialog(client, watcher.name, () => (
    <div class="choices">
      <WatcherChoices watcher={watcher} />
    </div>
  ));
}

function WatcherChoices({ watcher }: { watcher: Someone }) {
  const { page, client } = useRoom();
  const { person } = watcher;
  if (isRemoved(page, person)) {
    return (
      <MenuItem icon="undo" onPress={() => letBackIn(client, watcher)}>
        {_("Let back in")}
      </MenuItem>
    );
  }
  const muted = page.room.info.muted.includes(person);
  return (
    <>
      <MenuItem icon="chat" onPress={() => client.ask({ type: "mute", person, muted: !muted })}>
        {muted ? _("Unmute") : _("Mute")}
      </MenuItem>
      {person === page.room.info.heir ? (
        <MenuItem icon="undo" onPress={() => client.ask({ type: "hand_over", person: null })}>
          {_("Withdraw the offer")}
        </MenuItem>
      ) : (
        <MenuItem icon="cards" onPress={() => offerRoom(client, watcher)}>
          {_("Hand over the room")}
        </MenuItem>
      )}
      <MenuItem icon="close" onPress={() => remove(client, watcher)}>
        {_("Remove from the room")}
      </MenuItem>
    </>
  );
}

async function remove(client: RoomClient, { person, name }: Someone) {
  const text = _(
    "%(name)s cannot come back with this browser, unless you let them back in under People. To be sure, replace the link too.",
    { name },
  );
  const question = { title: _("Remove this watcher?"), text, action: _("Remove"), danger: true };
  const box = element("input", { type: "checkbox" });
  const option = element("label", { class: "check" }, box, _("Delete all their chat lines too"));
  if (!(await confirmDialog(question, option))) return;
  await client.ask({ type: "remove", person, delete_lines: box.checked });
}

async function letBackIn(client: RoomClient, { person, name }: Someone) {
  await client.ask({ type: "mute", person, muted: false });
  toast(_("%(name)s can open the room's link again.", { name }));
}
