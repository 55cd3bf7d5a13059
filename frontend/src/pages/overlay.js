import { Table } from "../board/table.js";
import { showSharedBoard } from "../overlay/board.js";
import { showCaptions } from "../overlay/captions.js";
import { shownIn, showQuery } from "../overlay/options.js";
import { showRace } from "../overlay/race.js";
import { connect } from "../room/connect.js";
import { byId, pageData } from "../ui/element.js";
import { loadVariant } from "../variants/load.js";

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
