import { Table } from "../board/table.js";
import { connect } from "../room/connect.js";
import { byId, pageData } from "../ui/element.js";
import { loadVariant } from "../variants/load.js";

document.documentElement.classList.toggle("framed", window !== window.top);

await loadVariant(pageData("opening").state);
const room = connect("?view=board");
const table = new Table(byId("board"), { transparent: true });

table.show(room.state, room.state.last);
room.on(["state"], (state) => table.show(state, state.last));
room.on(["hello"], () => table.showHeld(null));
room.on(["hold"], ({ seq, card }) => table.showHeld(seq === room.state.seq ? card : null));
// A frozen board would pass for a live one on a stream.
room.on(["status"], ({ status }) => {
  byId("board").hidden = status === "closed";
});
