import { _, ngettext } from "../language.ts";
import type { Outcome } from "../lists/import-results.ts";
import { refresh, rowsOf, summaryOf } from "../lists/import-results.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { request } from "../net/api.ts";
import { byId } from "../ui/element.ts";
import { withCode } from "../ui/rich-text.ts";
import { messageOf } from "../ui/toast.ts";
import { loadVariant } from "../variants/load.ts";

const form = byId("import", HTMLFormElement);
const text = byId("text", HTMLTextAreaElement);
const file = byId("file", HTMLInputElement);
const deal = byId("deal", HTMLInputElement);
const variant = byId("variant", HTMLSelectElement);
const submit = byId("submit", HTMLButtonElement);
let hasImported = false;

reloadAfterBack();
if (history.state?.outcomes) showAgain(history.state.outcomes);

// One source at a time, so that what is imported is what the form shows.
text.oninput = () => {
  file.value = "";
};
file.onchange = () => {
  if (file.files?.length) text.value = "";
};

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (submit.hasAttribute("aria-disabled")) return;
  hasImported = true;
  submit.setAttribute("aria-disabled", "true");
  submit.textContent = _("Importing…");
  byId("fault").textContent = "";
  byId("results").hidden = true;
  try {
    const outcomes = await send(file.files?.[0] ?? new Blob([text.value]));
    // The history entry keeps them, for a reload and for Back from a replay.
    history.replaceState({ outcomes }, "");
    await show(outcomes);
  } catch (error) {
    byId("fault").replaceChildren(...withCode(messageOf(error)));
  }
  submit.removeAttribute("aria-disabled");
  submit.textContent = _("Import");
});

// A file that misses the form would otherwise replace the page.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
addEventListener("dragleave", () => form.classList.remove("dropping"));
addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  const dropped = event.dataTransfer?.files;
  if (!dropped?.length) return;
  event.preventDefault();
  byId("fault").textContent = dropped.length > 1 ? _("Drop one file at a time.") : "";
  if (dropped.length > 1) return;
  file.files = dropped;
  text.value = "";
  submit.focus();
});

/** @param body A file goes as its bytes: the server works out the encoding. */
async function send(body: Blob) {
  const most = Number(form.dataset.mostBytes);
  if (!(body instanceof File || text.value.trim())) {
    throw new Error(_("Paste something, or choose a file."));
  }
  if (body.size > most) {
    throw new Error(
      ngettext(
        "An imported file is at most %(count)s byte. Split it.",
        "An imported file is at most %(count)s bytes. Split it.",
        most,
      ),
    );
  }
  const query = new URLSearchParams({ deal: deal.value, variant: variant.value });
  const answer: { games: Outcome[] } = await request("POST", `/api/games/import?${query}`, body);
  return answer.games;
}

async function showAgain(outcomes: Outcome[]) {
  // Without an answer, what was imported is still worth showing.
  await refresh(outcomes).catch(() => {});
  if (!hasImported) await show(outcomes);
}

async function show(outcomes: Outcome[]) {
  await Promise.all(outcomes.map((game) => "id" in game && loadVariant(game)));
  byId("summary").textContent = summaryOf(outcomes);
  byId("outcomes").replaceChildren(
    ...rowsOf(outcomes, () => history.replaceState({ outcomes }, "")),
  );
  byId("results").hidden = false;
  byId("summary").focus({ preventScroll: true });
  byId("summary").scrollIntoView();
}
