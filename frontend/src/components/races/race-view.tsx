import { _ } from "../../language.ts";
import { type Game, leaderOf, ranked } from "../../races/standings.ts";
import type { RaceTable } from "../../state/races.ts";
import { Standings } from "./standings.tsx";
import { TableGrid, verdictWord } from "./table-grid.tsx";

/** A race for its watchers: one table in large, and a bar for each racer that opens theirs. */
export function RaceView(props: {
  tables: RaceTable[];
  featured: { table: RaceTable; inDanger: boolean } | null;
  game: Game;
  onChoose: (person: string) => void;
  focused: string | null;
}) {
  const { tables, featured, game, onChoose, focused } = props;
  const racers = ranked(tables).map((table) => ({
    ...table,
    note: verdictWord(table),
  }));
  const leads = featured && featured.table === leaderOf(tables);
  return (
    <section id="race-tables" class="race-part race-view" aria-label={_("Tables")}>
      <div class="race-featured">
        <p data-danger={featured?.inDanger ? "" : undefined}>
          {featured?.inDanger ? _("In danger") : leads ? _("In the lead") : _("Still racing")}
        </p>
        <TableGrid
          tables={featured ? [featured.table] : []}
          game={game}
          scrolls={false}
          onChoose={onChoose}
        />
      </div>
      <Standings
        aria-label={_("Racers")}
        racers={racers}
        game={game}
        marked={featured?.table.person}
        onChoose={onChoose}
        focused={focused}
      />
    </section>
  );
}
