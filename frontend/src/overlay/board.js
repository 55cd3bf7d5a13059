// The overlay's board: the live game or the host's presentation, with everyone's marks.

import { MarkLayer } from "../board/marks/layer.js";
import { SharedBoard } from "../room/lesson/shared-board.js";

/** @param {import("../room/room.js").Room} room @param {import("../board/table.js").Table} table */
export function showSharedBoard(room, table) {
  const shared = new SharedBoard(room);
  const layer = new MarkLayer(table.scene);
  function draw() {
    document.body.toggleAttribute("data-presenting", !!shared.presenting);
    table.show(shared.position, shared.position.last);
    layer.show(shared.markings);
  }
  draw();
  shared.onPresenting(draw);
  room.on(["state", "marks"], draw);
  room.on(["hello"], () => table.showHeld(null));
  room.on(["hold"], ({ seq, card }) => {
    table.showHeld(seq === room.state.seq && !shared.presenting ? card : null);
  });
}
