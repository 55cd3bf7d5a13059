// The rules of games/rules, for moves that show at once. A differential test holds the two together.

export * from "./cards.js";
export * from "./deals.js";
export * from "./freecell/autoplay.js";
export * from "./freecell/board.js";
export * from "./freecell/moves.js";
export * from "./words.js";
