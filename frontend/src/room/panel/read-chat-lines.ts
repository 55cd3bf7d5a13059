const KEY = "freecell.read-lines";
const MOST_ROOMS = 20;
const MOST_LINES = 500;

/**
 * Remembers which of a room's chat lines this browser has shown. Held lines arrive late, among lines
 * that have been read, so the number of the last one read would not do.
 */
export class ReadChatLines {
  #lines: Set<number> = new Set();
  #code;

  /**
   * @param code the room's
   * @param onChange called when another tab reads
   */
  constructor(code: string, onChange: () => void) {
    this.#code = code;
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#load();
      onChange();
    });
  }

  has(line: number) {
    return this.#lines.has(line);
  }

  add(lines: number[]) {
    if (!lines.length) return;
    this.#merge(lines);
    this.#save();
  }

  /** Follows the room to a new link. */
  moveTo(code: string) {
    if (code === this.#code) return;
    this.#code = code;
    this.#save();
  }

  #merge(lines: number[]) {
    const all = [...new Set([...this.#lines, ...lines])];
    this.#lines = new Set(all.sort((a, b) => a - b).slice(-MOST_LINES));
  }

  #load() {
    this.#merge(stored().get(this.#code) ?? []);
  }

  #save() {
    const others = [...stored()].filter(([code]) => code !== this.#code);
    const rooms = [...others, [this.#code, [...this.#lines]]].slice(-MOST_ROOMS);
    try {
      localStorage.setItem(KEY, JSON.stringify(rooms));
    } catch {
      // Storage is full or forbidden: what was read is known for as long as the page lasts.
    }
  }
}

/** @returns by room code, the most recently read last */
function stored(): Map<string, number[]> {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}
