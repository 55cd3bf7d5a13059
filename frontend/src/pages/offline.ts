import { _ } from "../language.ts";
import { keptSnapshots } from "../offline/kept-game.ts";
import { hasPage, hasServiceWorker } from "../offline/worker.ts";
import { serverAnswers } from "../service-worker/network.ts";
import { byId, element } from "../ui/element.ts";

const RETRY_MS = 4000;

/** The worker shows this page at the address that was asked for. */
function tryAgain() {
  if (location.pathname === "/offline/") location.replace("/");
  else location.reload();
}

async function waitForServer() {
  if (await serverAnswers(RETRY_MS)) tryAgain();
  else setTimeout(waitForServer, RETRY_MS);
}

byId("retry").onclick = tryAgain;
setTimeout(waitForServer, RETRY_MS);

for (const { room } of hasServiceWorker() ? keptSnapshots() : []) {
  if (!(await hasPage(room.code))) continue;
  const first = !byId("rooms").children.length;
  const title = room.title || room.code;
  const label = first ? _("Continue playing") : _("Continue in %(room)s", { room: title });
  const link = { class: `button emoji${first ? " primary" : ""}`, href: `/r/${room.code}/` };
  byId("rooms").append(element("a", link, label));
  byId("playable").hidden = byId("rooms").hidden = false;
}
