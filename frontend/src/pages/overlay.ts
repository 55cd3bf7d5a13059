import { Table } from "../board/table.ts";
import { showSharedBoard } from "../overlay/board.ts";
import { showCaptions } from "../overlay/captions.ts";
import { shownIn, showQuery } from "../overlay/options.ts";
import { showRace } from "../overlay/race.ts";
import { connect } from "../room/connect.ts";
import { byId, pageData } from "../ui/element.ts";
import { loadVariant } from "../variants/load.ts";

document.documentElement.classList.toggle("framed", window !== window.top);

await loadVariant(pageData("opening").state);
const shown = shownIn(location.search);
const key = encodeURIComponent(new URLSearchParams(location.search).get("key") ?? "");
const room = connect(`?view=board${key && `&key=${key}`}${showQuery(shown, "&")}`);
const table = new Table(byId("board"), { transparent: true });
table.seeThrough = shown.has("cards");

showSharedBoard(room, table);
showCaptions(room, table, shown);
showRace(room, shown);
// A frozen board would pass for a live one on a stream.
room.on(["status"], ({ status }) => {
  byId("board").hidden = status === "closed";
});
