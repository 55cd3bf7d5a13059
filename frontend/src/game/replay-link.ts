const REPLAY_LINK = /^\S*\/g\/(\w+)\/?(?:embed\/?)?(\?[^#\s]*)?(?:#\S*)?$/;

/** The game that a pasted link names, and its position if it names one. */
export function readReplayLink(text: string) {
  const link = REPLAY_LINK.exec(text.trim());
  return link && { id: link[1], at: new URLSearchParams(link[2]).get("at") };
}

/** The race that a pasted link names. */
export const readRaceLink = (text: string) =>
  /^\S*\/races\/(\w+)\/?(?:[?#]\S*)?$/.exec(text.trim())?.[1];
