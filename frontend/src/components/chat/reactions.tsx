// Reactions: their buttons, and their counts.

import { useRef, useState } from "preact/hooks";
import { _ } from "../../language.ts";
import type { React } from "../../net/commands.generated.ts";
import { hasVoice } from "../../state/rooms.ts";
import { attempt } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { useAction, useRoom } from "../rooms/context.tsx";
import { REACTION_PICTURES } from "./reaction-art.ts";

type Reaction = React["reaction"];

const REACTIONS: Record<Reaction, string> = {
  clap: _("Applaud"),
  wow: _("Wow"),
  think: _("Hmm"),
  laugh: _("Laugh"),
  ouch: _("Ouch"),
  heart: _("Love it"),
};

const Picture = ({ reaction }: { reaction: string }) => (
  <svg
    class="reaction"
    data-reaction={reaction}
    viewBox="0 0 24 24"
    aria-hidden="true"
    fill="none"
    stroke="#4a2f0b"
    stroke-width="1.3"
    stroke-linecap="round"
    stroke-linejoin="round"
    dangerouslySetInnerHTML={{ __html: REACTION_PICTURES[reaction] }}
  />
);

export function ReactionButtons() {
  const { page, client } = useRoom();
  // Each press counts, so none waits for the one before.
  const react = (reaction: Reaction) => void attempt(() => client.ask({ type: "react", reaction }));
  return (
    <div id="reactions" role="group" aria-label={_("Reactions")} hidden={!hasVoice(page)}>
      {Object.entries(REACTIONS).map(([reaction, title]) => (
        <Button
          key={reaction}
          look="quiet"
          aria-label={title}
          title={title}
          onPress={() => react(reaction as Reaction)}
        >
          <Picture reaction={reaction} />
        </Button>
      ))}
    </div>
  );
}

/** `key` changes with each addition, which starts its time on show again. */
type Count = { key: number; times: number };

/** Each kind is counted up in one place, over the bar, where it can cover no card. */
export function ReactionCounts() {
  const [counts, setCounts] = useState<Record<string, Count>>({});
  const additions = useRef(0);
  useAction((action) => {
    // A hidden tab runs no animations, so nothing would ever leave.
    if (action.type !== "reactions" || document.hidden) return;
    const key = additions.current++;
    const added = Object.entries(action.counts).filter(([reaction]) => reaction in REACTIONS);
    setCounts((shown) => {
      const sums = added.map(([name, times]) => [
        name,
        { key, times: times + (shown[name]?.times ?? 0) },
      ]);
      return { ...shown, ...Object.fromEntries(sums) };
    });
  });
  const remove = (reaction: string) => setCounts(({ [reaction]: _gone, ...rest }) => rest);
  return (
    <div id="floats" aria-hidden="true">
      {Object.entries(counts).map(([reaction, { key, times }]) => (
        <span key={`${reaction}${key}`} onAnimationEnd={() => remove(reaction)}>
          <Picture reaction={reaction} />
          {times > 1 && <b class="figures">×{times}</b>}
        </span>
      ))}
    </div>
  );
}
