import { _ } from "../../language.ts";
import type { ChatLine } from "../../net/protocol.ts";
import { Avatar } from "../common/avatar.tsx";

/** Who said a line, in the room and in its replay. No name can pass for the host's badge. */
export function Speaker({ line }: { line: ChatLine }) {
  const isHost = line.host;
  return (
    <>
      <Avatar person={line.person} name={line.name} host={isHost} />
      <bdi
        class={isHost ? "speaker emoji host" : "speaker emoji"}
        data-badge={isHost ? _("host") : undefined}
      >
        {line.name}
      </bdi>
    </>
  );
}
