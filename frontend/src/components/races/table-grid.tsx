import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawThumbnail } from "../../board/render/thumbnail.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _ } from "../../language.ts";
import { layOutGrid } from "../../races/grid-layout.ts";
import type { Game, Progress } from "../../races/standings.ts";
import { byName, describeRacer, leaderOf, shareHome, shortResult } from "../../races/standings.ts";
import type { Position, Verdict } from "../../rules/types.ts";
import { remInPixels, useChange, useResize } from "../common/hooks.ts";

type RacerTable = Progress & { position?: Position; verdict?: Verdict };

/** In rem, as in race/tables.css. */
const SIZES = { gap: 0.375, captions: 2.5, least: 6 };

/** One word for how a table is doing. */
export function verdictWord({ status, verdict }: RacerTable) {
  if (status !== "racing") return status === "won" ? _("Won") : _("Out");
  return verdict ? VERDICT_WORDS[verdict] : "";
}

type Props = HTMLAttributes<HTMLElement> & {
  /** The best first. */
  tables: RacerTable[];
  game: Game;
  /** Whether it may scroll, to keep the tables legible. */
  scrolls?: boolean;
  onChoose?: (person: string) => void;
  /** The person whose table has the focus when the grid appears. */
  focused?: string | null;
};

/** Shows every racer's table as a thumbnail, each in a place that it keeps. */
export function TableGrid({
  tables,
  game,
  scrolls = true,
  onChoose,
  focused,
  ...attributes
}: Props) {
  const holder = useRef<HTMLElement>(null);
  const [columns, setColumns] = useState("");
  function fit() {
    const rem = remInPixels();
    const gap = SIZES.gap * rem;
    const { clientWidth, clientHeight } = holder.current as HTMLElement;
    const box = { width: clientWidth - 2 * gap, height: clientHeight - 2 * gap };
    const sizes = { gap, least: scrolls ? SIZES.least * rem : 0, captions: SIZES.captions * rem };
    const { columns, width } = layOutGrid(tables.length, box, sizes);
    setColumns(`repeat(${columns}, ${width}px)`);
  }
  useChange([tables.length], fit);
  useResize(holder, fit);
  const leader = leaderOf(tables);
  return (
    <section ref={holder} class="race-grid" {...attributes}>
      <ul class="race-tables" style={{ gridTemplateColumns: columns }}>
        {byName(tables).map((table) => (
          <li key={table.person}>
            <Tile
              table={table}
              game={game}
              leads={table === leader}
              onChoose={onChoose}
              hasFocus={table.person === focused}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tile(
  props: Pick<Props, "game" | "onChoose"> & {
    table: RacerTable;
    leads: boolean;
    hasFocus: boolean;
  },
) {
  const { table, game, leads, onChoose } = props;
  const button = useRef<HTMLButtonElement>(null);
  useChange([], () => props.hasFocus && button.current?.focus());
  const word = verdictWord(table);
  const isRacing = table.status === "racing";
  const attributes = {
    class: leads ? "race-table leads" : "race-table",
    "data-racer": table.status,
    style: { "--home": shareHome(table, game) },
  };
  const parts = (
    <>
      <bdi class="emoji" aria-hidden="true">
        {table.name}
      </bdi>
      <Thumbnail position={table.position} />
      <span class="race-progress" aria-hidden="true">
        <b class="figures">{shortResult(table, game)}</b>
        <span class="race-verdict" data-verdict={(isRacing ? table.verdict : table.status) ?? ""}>
          {word}
        </span>
      </span>
      <span class="visually-hidden">{`${describeRacer(table, game)} ${isRacing ? word : ""}`}</span>
    </>
  );
  if (!onChoose) return <div {...attributes}>{parts}</div>;
  return (
    <button ref={button} type="button" onClick={() => onChoose(table.person)} {...attributes}>
      {parts}
    </button>
  );
}

/** It draws once a frame at most, and only when its board has changed. */
function Thumbnail({ position }: { position?: Position }) {
  const holder = useRef<HTMLSpanElement>(null);
  const { variant, board } = position ?? {};
  useLayoutEffect(() => {
    if (!board) return;
    const draw = () => drawThumbnail(holder.current as HTMLElement, { variant, board });
    const frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  }, [variant, board]);
  return <span ref={holder} class="race-board" aria-hidden="true" />;
}
