export const START = Date.UTC(2030, 0, 1);
export const at = (seconds) => new Date(START + seconds * 1000).toISOString();

/** A race from "Ann:won@61 Bob:12 Cy:out:3": the best first, with the cards that each has home. */
export function raceOf(standings, fields = {}) {
  const racers = standings.split(" ").map((word) => {
    const [, name, seconds, out, home] = /^(\w+):(?:won@(\d+)|(out:)?(\d+))$/.exec(word);
    const status = seconds ? "won" : out ? "out" : "racing";
    const time = seconds ? seconds * 1000 : null;
    return { person: name.toLowerCase(), name, status, time, score: 10 * (home ?? 52) };
  });
  for (const racer of racers) {
    const level = ({ score, time }) => score === racer.score && time === racer.time;
    racer.place = racers.findIndex(level) + 1;
    racer.victory = racer.place === 1 && (racer.status === "won" || !racers.every(level));
  }
  return { id: "race", variant: "freecell", starts_at: at(0), racers, ...fields };
}
