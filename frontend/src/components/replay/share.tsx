// The dialog that gives out a replay's links and files.

import { useState } from "preact/hooks";
import type { Stepper } from "../../game/stepper.ts";
import { _, pgettext } from "../../language.ts";
import { fetchFile } from "../../net/api.ts";
import { positionQuery } from "../../state/replay.ts";
import { copyText } from "../../ui/clipboard.ts";
import { element } from "../../ui/element.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { Button, Icon } from "../common/buttons.tsx";
import { showDialog } from "../common/dialog.tsx";
import { Field, ReadOnly } from "../common/forms.tsx";

export function openShare(game: { id: string; url: string; reach: string }, stepper: Stepper) {
  const { seq } = stepper.position.event;
  const query = positionQuery(stepper);
  const embed = `<iframe src="${game.url}embed/${query}" title="FreeCell replay" width="640" height="560"></iframe>`;
  const files = `/api/games/${game.id}/export?format=`;
  showDialog(_("Share and export"), () => (
    <>
      <CopyField label={_("Link to the game")} text={game.url} />
      <CopyField label={_("Link to this position")} text={game.url + query} />
      <CopyField label={_("Embed in a page")} text={embed} />
      {game.reach === "machine" && (
        <p class="small muted">
          {_(
            "These work on this computer only. For others, start the server with --share or --host 0.0.0.0.",
          )}
        </p>
      )}
      <ul class="menu" aria-label={_("Downloads")}>
        <Download
          name={_("Picture")}
          content={_("this position, as a PNG")}
          href={`/g/${game.id}/board.png?at=${seq}`}
        />
        <Download
          name={_("Animation")}
          content={_("the game, as a GIF")}
          href={`/g/${game.id}/replay.gif`}
        />
        <Download
          name={_("Board")}
          content={_("this position, for solvers")}
          href={`${files}board&at=${seq}`}
        />
        <Download
          name={_("Solution")}
          content={_("the final line, in notation")}
          href={`${files}solution`}
        />
        <Download
          name={pgettext("a file of a game", "Record")}
          content={_("every event, as JSON")}
          href={`${files}record`}
        />
      </ul>
    </>
  ));
}

const CopyField = ({ label, text }: { label: string; text: string }) => (
  <div class="copy-field">
    <Field label={label}>
      <ReadOnly value={text} />
    </Field>
    <Button icon="copy" aria-label={_("Copy: %(label)s", { label })} onPress={() => copyText(text)}>
      {_("Copy")}
    </Button>
  </div>
);

/** It fetches the file first, so that a refusal is explained rather than saved. */
function Download({ name, content, href }: Record<"name" | "content" | "href", string>) {
  const [isBusy, setBusy] = useState(false);
  async function onClick(event: MouseEvent) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await save(href).catch(toastError);
    setBusy(false);
  }
  return (
    <li>
      <a
        class="button quiet"
        href={href}
        download=""
        aria-disabled={isBusy || undefined}
        onClick={onClick}
      >
        <Icon name="download" />
        {name}
        <span class="muted">{content}</span>
      </a>
    </li>
  );
}

async function save(path: string) {
  const slow = setTimeout(() => toast(_("Preparing the file…")), 400);
  const { name, blob } = await fetchFile(path).finally(() => clearTimeout(slow));
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name ?? path.split("?")[0].split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
