// The dialog that gives out the room's link, and the address of its stream overlay.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { OVERLAY_OPTIONS, optionsIn, optionsQuery } from "../../state/overlay.ts";
import { isHost } from "../../state/rooms.ts";
import { copyText } from "../../ui/clipboard.ts";
import { attempt } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { Check, Field, ReadOnly } from "../common/forms.tsx";
import {
  HowToLetFriendsIn,
  type Invitation,
  qrPath,
  useInvitation,
} from "../common/invitation.tsx";
import { SLOT, withSlot } from "../common/text.tsx";
import { showRoomDialog, useRoom } from "./context.tsx";

export const invite = (client: RoomClient) =>
  showRoomDialog(client, _("Invite someone to watch"), () => <Invite />);

function Invite() {
  const { page } = useRoom();
  const { info, overlayKey } = page.room;
  const invitation = useInvitation();
  const [chosen, setChosen] = useState<string[]>([]);
  const [asksName] = useState(isHost(page) && page.room.you?.named === false);
  const url = `${invitation.origin}/r/${info.code}/`;
  const query = [optionsQuery(optionsIn(`show=${chosen}`)), `key=${overlayKey}`];
  const overlay = `${url}overlay/?${query.filter(Boolean).join("&")}`;
  const toggle = (name: string) =>
    setChosen(chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
  // Closing the share sheet rejects, and that is no failure.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});
  const isLocal = invitation.reach === "machine";

  return (
    <>
      {asksName && <HostName />}
      {info.locked && (
        <p class="caution small">
          {_("This room is locked, so newcomers have to ask you to let them in.")}
        </p>
      )}
      {isLocal ? <HowToLetFriendsIn /> : <QrCode code={info.code} {...invitation} />}
      <Field label={_("Link")}>
        <ReadOnly value={url} />
      </Field>
      <p class="row">
        <Button
          look="primary"
          icon="copy"
          autofocus={!asksName}
          onPress={() => copyText(url, _("Link copied."))}
        >
          {_("Copy link")}
        </Button>
        {"share" in navigator && !isLocal && (
          <Button icon="share" onPress={share}>
            {_("Share")}
          </Button>
        )}
        {isHost(page) && (
          <Button
            look="quiet"
            title={_("The board alone, for OBS")}
            onPress={() => copyText(overlay, _("Overlay link copied."))}
          >
            {_("Copy stream overlay")}
          </Button>
        )}
      </p>
      {isHost(page) && (
        <details class="small">
          <summary>{_("Show more on the stream overlay")}</summary>
          <div>
            {OVERLAY_OPTIONS.map(({ name, label }) => (
              <Check
                key={name}
                label={label()}
                checked={chosen.includes(name)}
                onChange={() => toggle(name)}
              />
            ))}
          </div>
          <Field label={_("Overlay address")}>
            <ReadOnly value={overlay} />
          </Field>
        </details>
      )}
    </>
  );
}

/** It is saved on leaving the field, so that going straight on to copy the link loses nothing. */
function HostName() {
  const { page, client } = useRoom();
  const { you, limits } = page.room;
  const save = (name: string) => name && attempt(() => client.ask({ type: "rename", name }));
  return (
    <Field label={_("Your name, as friends will see it")}>
      <input
        class="input"
        dir="auto"
        autocomplete="nickname"
        autofocus
        placeholder={you?.name}
        maxLength={limits?.name}
        onChange={({ currentTarget }) => save(currentTarget.value.trim())}
      />
    </Field>
  );
}

function QrCode({ code, origin, reach }: Invitation & { code: string }) {
  const how = _(
    "Scan this, send the link, or type %(code)s on the home page. Nobody needs an account.",
    { code: SLOT },
  );
  return (
    <div class="invitation">
      <img src={qrPath(code, origin)} alt={_("QR code of the link")} width={148} height={148} />
      <p class="small">
        {withSlot(how, <b>{code}</b>)}
        {reach === "network" &&
          ` ${_("The link works for people on the same network as this computer.")}`}
      </p>
    </div>
  );
}
