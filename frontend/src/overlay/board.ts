// The overlay's board: the live game or the host's presentation, with everyone's marks.

import { MarkLayer } from "../board/marks/layer.ts";
import type { Table } from "../board/table.ts";
import { SharedBoard } from "../room/lesson/shared-board.ts";
import type { Room } from "../room/room.ts";

export function showSharedBoard(room: Room, table: Table) {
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
