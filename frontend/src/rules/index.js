// The rules of games/rules, for moves that show at once. A differential test holds the two together.

export * from "./autoplay.js";
export * from "./board.js";
export * from "./cards.js";
export * from "./deals.js";
export * from "./moves.js";
export * from "./words.js";
