// The dialog for the room's settings, with clearing its chat and replacing its link.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _, ngettext, pgettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { RoomInfo } from "../../net/protocol.ts";
import { isHost } from "../../state/rooms.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { attempt, toast } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { Check, Field, Problem, useSubmit } from "../common/forms.tsx";
import { useChange } from "../common/hooks.ts";
import { showRoomDialog, useRoom } from "./context.tsx";

const ADVICE: [RoomInfo["advice"], string][] = [
  ["open", _("Open: you see chat and offers")],
  ["held", _("Held: watchers talk, and you see it when the game ends")],
  ["off", _("Off: no chat and no offers")],
];

const SLOW_SECONDS = [0, 5, 15, 30, 60];

export const openSettings = (client: RoomClient) =>
  showRoomDialog(client, _("Room settings"), (close) => <Settings close={close} />);

function Settings({ close }: { close: () => void }) {
  const { page, client } = useRoom();
  const { info, limits } = page.room;
  // Another tab may change the settings meanwhile, so only those edited here are saved.
  const [edits, setEdits] = useState<Partial<RoomInfo>>({});
  const edit = (more: Partial<RoomInfo>) => setEdits({ ...edits, ...more });
  const settings = { ...info, ...edits };
  useChange([isHost(page)], () => isHost(page) || close());

  async function save() {
    // What the form shows as unlisted must not make the chat public.
    const listing = settings.locked && edits.public ? { public: undefined } : {};
    if (Object.keys(edits).length) {
      await request("PATCH", `/api/rooms/${info.code}`, { ...edits, ...listing });
    }
    close();
  }
  /** Every way out but closing saves what has been edited. */
  const saveAnd = (work: (client: RoomClient) => unknown) => async () => {
    await save();
    attempt(() => work(client));
  };
  const { onSubmit, problem } = useSubmit(save);
  const toggle = (name: "verdicts" | "public" | "locked") => ({
    name,
    checked: settings[name],
    onChange: () => edit({ [name]: !settings[name] }),
  });

  return (
    <>
      <form class="stack" onSubmit={onSubmit}>
        <Field label={_("Title")}>
          <input
            class="input"
            name="title"
            dir="auto"
            maxLength={limits?.title}
            value={settings.title}
            onInput={({ currentTarget }) => edit({ title: currentTarget.value })}
          />
        </Field>
        <fieldset>
          <legend>{_("Advice")}</legend>
          {ADVICE.map(([advice, label]) => (
            <Check
              key={advice}
              type="radio"
              name="advice"
              label={label}
              checked={settings.advice === advice}
              onChange={() => edit({ advice })}
            />
          ))}
        </fieldset>
        <Field label={_("Slow chat")}>
          <select
            class="input"
            name="slow_seconds"
            value={settings.slow_seconds}
            onChange={({ currentTarget }) => edit({ slow_seconds: Number(currentTarget.value) })}
          >
            {[...new Set([...SLOW_SECONDS, info.slow_seconds])].map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds
                  ? ngettext(
                      "One line in %(count)s second",
                      "One line in %(count)s seconds",
                      seconds,
                    )
                  : pgettext("slow chat", "Off")}
              </option>
            ))}
          </select>
        </Field>
        <fieldset>
          <legend>{_("Audience")}</legend>
          <Check label={_("Tell watchers whether the game can be won")} {...toggle("verdicts")} />
          {info.listable && (
            <Check
              label={_("List this room on the home page")}
              {...toggle("public")}
              checked={settings.locked ? info.public && settings.public : settings.public}
              disabled={settings.locked && !(info.public && settings.public)}
            />
          )}
          <Check
            label={_("Lock the room: only those who are here now can come back")}
            {...toggle("locked")}
          />
          {info.listable && settings.locked && (
            <p class="muted small">{_("A locked room is not listed on the home page.")}</p>
          )}
        </fieldset>
        <Problem text={problem} />
        <p class="row actions">
          <button type="submit" class="button primary">
            {_("Save")}
          </button>
        </p>
      </form>
      <div class="choices">
        <Button look="quiet" icon="trash" onPress={saveAnd(clearChat)}>
          {_("Clear the chat")}
        </Button>
        <Button
          look="quiet"
          icon="link"
          onPress={saveAnd((room) => replaceLink(room, settings.public))}
        >
          {_("Replace the link")}
        </Button>
      </div>
    </>
  );
}

async function clearChat(client: RoomClient) {
  const agreed = await confirmDialog({
    title: _("Clear the chat?"),
    text: _("What has been said is removed for everyone, from replays too."),
    action: pgettext("empty the chat", "Clear"),
    danger: true,
  });
  if (agreed) await client.ask({ type: "clear_chat" });
}

async function replaceLink(client: RoomClient, isPublic: boolean) {
  const effect = _(
    "The old link stops working, and everyone watching through it has to be invited again. They can still open the replays of the games so far: every move, later moves of this game too, and the chat up to now. They see nothing that is said from now on.",
  );
  const unlisted = _("The room also leaves the home page, where anyone could find its new link.");
  const text = isPublic ? `${effect} ${unlisted}` : effect;
  const question = { title: _("Replace the link?"), text, action: _("Replace"), danger: true };
  if (!(await confirmDialog(question))) return;
  await client.ask({ type: "replace_link" });
  toast(_("The room has a new link."));
}
