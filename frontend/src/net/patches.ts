// Turns the `patch` frames of one connection back into the frames that they stand for.

import { parseFromServer } from "../friendly-names.ts";
import type { Frame } from "./protocol.ts";

/** As in the server's transport/patches.py. */
const TOKEN = /[^,:]*[,:]|[^,:]+/g;

export function applyEdits(text: string, edits: (number | string)[]) {
  const old = text.match(TOKEN) ?? [];
  let [made, cursor] = ["", 0];
  for (const edit of edits) {
    if (typeof edit === "string") {
      made += edit;
      cursor += 1;
    } else if (edit > 0) {
      made += old.slice(cursor, cursor + edit).join("");
      cursor += edit;
    } else cursor = -edit;
  }
  return made;
}

/** Returns a parser for one connection's messages, which it must be given in their order. */
export function frameReader() {
  const texts = new Map<string, string>();
  return function read(text: string): Frame {
    const frame: Frame = parseFromServer(text);
    if (frame.type === "patch") return read(applyEdits(texts.get(frame.of) ?? "", frame.edits));
    if (frame.type === "race") texts.set(frame.type, text);
    if (frame.type === "race_board" || frame.type === "race_verdict") {
      texts.set(`${frame.type}.${frame.person}`, text);
    }
    return frame;
  };
}
