// How many moves keep the win, and the sentence for the last move. The room and the overlay share it.

import type { Comment } from "../../game/commentary.ts";
import { type ChoiceCounts, describeStakes, moodOf, totalOf } from "../../game/stakes.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";

const KINDS = ["safe", "unknown", "losing"] as const;

/** A pip for each choice, and the count in words. */
export function Meter({ counts, words }: { counts: ChoiceCounts; words?: string }) {
  const mood = moodOf(counts);
  return (
    <span class="meter" data-mood={mood}>
      <span class="pips" aria-hidden="true">
        {KINDS.flatMap((kind) =>
          Array.from({ length: counts[kind] }, (_, n) => <i key={kind + n} data-choice={kind} />),
        )}
      </span>
      <span class="words">{words ?? describeStakes(counts)}</span>
      <span class="short figures" aria-hidden="true">
        {mood === "lost"
          ? VERDICT_WORDS.lost
          : `${counts.safe}${counts.unknown ? "+" : ""}/${totalOf(counts)}`}
      </span>
    </span>
  );
}

export function CommentPlate({ comment }: { comment: Comment | null }) {
  return (
    comment && (
      <p id="comment" data-tone={comment.tone} aria-hidden="true">
        {comment.text}
      </p>
    )
  );
}
