// The board widget, for hosts, watchers, replays and overlays alike. It needs game/board.css
// and a container with a width and a height, which it fills.
//
//   const table = new Table(container);
//   table.onMove((move) => {
//     const { board, steps } = variantOf(state).play(table.board, move);
//     table.show({ variant: state.variant, board }, { kind: "move", steps });
//   });
//   table.onRefusal(toast);
//   table.show(state, state.last);
//   table.playable = true;
//
// The table keeps no game: it shows what it is told to, and reports what the player wants.
// A page has one. Further boards on a page are drawn by thumbnail.js.

export { addKeys, showKeys } from "../ui/shortcuts.js";
export { openPreferences as showPreferences } from "./preferences-dialog.js";
export { Table } from "./table.js";
