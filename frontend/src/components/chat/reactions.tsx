// Reactions, which float up the edge of the board.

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
const MOST_AT_ONCE = 18;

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

type Float = { key: number; reaction: string; times: number; right: string };

export function FloatingReactions() {
  const [floats, setFloats] = useState<Float[]>([]);
  const count = useRef(0);
  useAction((action) => {
    // A hidden tab runs no animations, so nothing would ever leave.
    if (action.type !== "reactions" || document.hidden) return;
    const added = Object.entries(action.counts)
      .filter(([reaction]) => reaction in REACTIONS)
      .map(([reaction, times]) => ({
        key: count.current++,
        reaction,
        times,
        right: `${2 + Math.random() * 22}%`,
      }));
    setFloats((shown) => [...shown, ...added].slice(0, MOST_AT_ONCE));
  });
  const remove = (gone: number) => setFloats((shown) => shown.filter(({ key }) => key !== gone));
  return (
    <div id="floats" aria-hidden="true">
      {floats.map(({ key, reaction, times, right }) => (
        <span key={key} style={{ right }} onAnimationEnd={() => remove(key)}>
          <Picture reaction={reaction} />
          {times > 1 && <small>×{times}</small>}
        </span>
      ))}
    </div>
  );
}
