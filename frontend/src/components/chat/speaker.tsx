import { _ } from "../../language.ts";
import type { ChatLine } from "../../net/protocol.ts";

/** Who said a line, in the room and in its replay. No name can pass for the host's badge. */
export function Speaker({ line }: { line: ChatLine }) {
  const isHost = line.type === "chat" && line.host;
  return (
    <bdi
      class={isHost ? "speaker emoji host" : "speaker emoji"}
      data-badge={isHost ? _("host") : undefined}
    >
      {line.name}
    </bdi>
  );
}
