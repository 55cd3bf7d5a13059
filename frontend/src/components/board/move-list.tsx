import { useMemo, useRef, useState } from "preact/hooks";
import type { EventLog, LogNode } from "../../game/event-log.ts";
import { MoveOutline, type Row } from "../../game/move-outline.ts";
import type { Moment } from "../../game/review.ts";
import type { Annotation } from "../../game/review-words.ts";
import { _ } from "../../language.ts";
import type { Hidden } from "../../rules/words.ts";
import { useChange, useResize } from "../common/hooks.ts";
import { MoveRow } from "./move-row.tsx";

/** In pixels, as in move-list.css. Only the rows in view exist, so any length of game is quick. */
const ROW_HEIGHT = 32;
const SPARE_ROWS = 6;

type Props = {
  /** It must be complete. */
  log: EventLog;
  /** This node is marked, unfolded and scrolled into view. */
  selected: number;
  /** By node. The branches that hide a marked move unfold. */
  marks?: Map<number, Annotation>;
  /** No row names these cards, whether its move is past, undone or yet to come. */
  hidden: Hidden;
  onSelect: (node: LogNode) => void;
  /** A detour's mark was pressed. */
  onDetour?: (detour: Moment) => void;
  /** What further keys do while the list has the focus. */
  keys?: Record<string, () => void>;
};

/** By a branch's first node: true if the reader opened it, or what was selected when they shut it. */
type Folds = Record<number, true | number>;

/** Lists a game's moves, with its abandoned branches folded. It fills its parent. */
export function MoveList({ log, selected, marks, hidden, onSelect, onDetour, keys }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [folds, setFolds] = useState<Folds>({});
  const [{ first, end }, setRange] = useState({ first: 0, end: 0 });
  const outline = useMemo(() => new MoveOutline(log), [log]);
  const rows = useMemo(
    () => rowsOf(outline, log, selected, marks, folds),
    [outline, log, selected, marks, folds],
  );
  const place = rows.findIndex(({ node }) => node.id === selected);

  function measure() {
    const { scrollTop, clientHeight } = scroller.current as HTMLElement;
    const range = {
      first: Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS),
      end: Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS,
    };
    if (range.first !== first || range.end !== end) setRange(range);
  }

  function reveal(shift = 0) {
    const box = scroller.current as HTMLElement;
    const top = place * ROW_HEIGHT;
    const margin = Math.max(0, Math.min(2 * ROW_HEIGHT, (box.clientHeight - ROW_HEIGHT) / 2));
    const least = top + ROW_HEIGHT + margin - box.clientHeight;
    if (place >= 0) box.scrollTop = Math.min(top - margin, Math.max(least, box.scrollTop + shift));
    measure();
  }

  // Branches fold above a row that is chosen, and it must stay under the pointer.
  const rowsBefore = useRef(rows);
  useChange([selected, log], () => {
    const before = rowsBefore.current.findIndex(({ node }) => node.id === selected);
    reveal(before < 0 ? 0 : (place - before) * ROW_HEIGHT);
  });
  useChange([rows], () => {
    rowsBefore.current = rows;
  });
  useResize(scroller, reveal);

  const toggle = ({ node, open }: Row) => setFolds({ ...folds, [node.id]: open ? selected : true });
  const selectAt = (index: number) => () => rows[index] && onSelect(rows[index].node);

  function onKeyDown(event: KeyboardEvent) {
    const own = { ArrowDown: selectAt(place + 1), ArrowUp: selectAt(Math.max(0, place - 1)) };
    const folding = rows[place]?.within ? { Enter: () => toggle(rows[place]) } : {};
    const run = ({ ...keys, ...own, ...folding } as Record<string, () => void>)[event.key];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || event.key in own) run();
  }

  return (
    <div
      ref={scroller}
      class="move-list"
      role="tree"
      tabIndex={0}
      aria-label={_("Moves")}
      aria-activedescendant={first <= place && place < end ? `move-${selected}` : undefined}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div
        class="move-sheet"
        style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}
      >
        {rows.slice(first, end).map((row) => (
          <MoveRow
            key={row.node.id}
            variant={log.variant}
            row={row}
            mark={marks?.get(row.node.id)}
            hidden={hidden}
            isSelected={row.node.id === selected}
            onSelect={() => onSelect(row.node)}
            onDetour={onDetour}
            onFold={() => toggle(row)}
          />
        ))}
      </div>
    </div>
  );
}

function rowsOf(
  outline: MoveOutline,
  log: EventLog,
  selected: number,
  marks: Props["marks"],
  folds: Folds,
) {
  const around = (node?: LogNode | null) => (node ? outline.branchesAround(node) : []);
  const entered = new Set(around(log.nodes[selected]));
  const marked = new Set([...(marks?.keys() ?? [])].flatMap((id) => around(log.nodes[id]?.parent)));
  return outline.rows((head) => {
    const fold = folds[head.id];
    if (entered.has(head)) return fold !== selected;
    return fold === undefined ? marked.has(head) : fold === true;
  });
}
