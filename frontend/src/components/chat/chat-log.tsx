// The scrolling list of a room's chat lines.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { describeOffer } from "../../game/offer-words.ts";
import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { ChatLine } from "../../net/protocol.ts";
import { variantOf } from "../../rules/index.ts";
import type { State } from "../../rules/types.ts";
import { unreadLines } from "../../state/chat.ts";
import { showsTab } from "../../state/panel.ts";
import { isHost } from "../../state/rooms.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { report } from "../../ui/report.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { useChange, useResize } from "../common/hooks.ts";
import { useAction, useRoom } from "../rooms/context.tsx";
import { manage } from "../rooms/later.tsx";
import { Speaker } from "./speaker.tsx";

const LINES_A_PAGE = 200;
const NEAR_THE_END_PX = 40;

type Game = Pick<State, "game" | "variant">;

export function ChatLog() {
  const { page, client, dispatch } = useRoom();
  const { lines, missingBefore, following } = page.chat;
  const box = useRef<HTMLDivElement>(null);
  const isOnShow = showsTab(page, "chat");
  const { onScroll, keepPlace } = useScrolling(box, isOnShow);

  const unread = unreadLines(page);
  useEffect(() => {
    if (!isOnShow || !following || !unread.length) return;
    // A hidden tab is given no frames, so it reads nothing.
    const frame = requestAnimationFrame(() => dispatch({ type: "chat_read", lines: unread }));
    return () => cancelAnimationFrame(frame);
  }, [isOnShow, following, unread, dispatch]);

  // If this fails, the button is there to try again.
  useAction((action) => {
    if (action.type !== "earlier_chat" || !action.released) return;
    fetchEarlier(client).then(dispatch, () => {});
  });

  async function showEarlier() {
    dispatch({ type: "chat_scrolled", following: false });
    const fetched = await fetchEarlier(client);
    keepPlace();
    dispatch(fetched);
    dispatch({ type: "chat_read", lines: fetched.lines.map(({ line }) => line) });
  }

  // A move must not cost the drawing of five hundred lines.
  const { game, variant } = page.play.saved;
  const [me, hosting] = [page.room.you?.person, isHost(page)];
  const rows = useMemo(
    () =>
      lines.map((line) => (
        <Line
          key={line.line}
          line={line}
          live={{ game, variant }}
          isOwn={line.person === me}
          hosting={hosting}
          client={client}
        />
      )),
    [lines, game, variant, me, hosting, client],
  );
  return (
    <div
      ref={box}
      id="lines"
      class="emoji"
      role="log"
      aria-label={_("Chat")}
      tabIndex={0}
      data-empty={_("Nothing has been said yet.")}
      onScroll={onScroll}
    >
      {missingBefore > 0 && (
        <Button look="quiet small" shifts onPress={showEarlier}>
          {_("Show earlier messages")}
        </Button>
      )}
      {rows}
    </div>
  );
}

async function fetchEarlier({ page }: RoomClient) {
  const { missingBefore, emptied } = page.chat;
  const path = `/api/rooms/${page.room.info.code}/chat?before=${missingBefore}&limit=${LINES_A_PAGE}`;
  const answer = await request<{ lines: ChatLine[]; more: boolean }>("GET", path);
  return { ...answer, type: "chat_fetched", asked: { missingBefore, emptied } } as const;
}

/** The list keeps to its newest line until the reader scrolls up. A closed chat opens at its end. */
function useScrolling(box: { current: HTMLElement | null }, isOnShow: boolean) {
  const { page, dispatch } = useRoom();
  const { lines, following } = page.chat;
  const lastTop = useRef(0);
  const anchor = useRef<{ row: Element; top: number }>();

  function scroll() {
    const list = box.current as HTMLElement;
    const { row, top = 0 } = anchor.current ?? {};
    anchor.current = undefined;
    if (!isOnShow) return;
    if (following) list.scrollTo(0, list.scrollHeight);
    else if (row) list.scrollTop += row.getBoundingClientRect().top - top;
    lastTop.current = list.scrollTop;
  }
  useChange([lines, following, isOnShow], () => {
    if (!isOnShow && !following) dispatch({ type: "chat_scrolled", following: true });
    scroll();
  });
  useResize(box, scroll);

  return {
    /** A box that shrinks or fills is far from its end too, so only scrolling up stops following. */
    onScroll() {
      const { scrollTop, scrollHeight, clientHeight } = box.current as HTMLElement;
      const isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      const follows = isAtEnd || (following && scrollTop >= lastTop.current);
      lastTop.current = scrollTop;
      if (follows !== following) dispatch({ type: "chat_scrolled", following: follows });
    },
    /** The line that is being read stays where it is when earlier ones are added. */
    keepPlace() {
      const row = box.current?.querySelector("p");
      anchor.current = row ? { row, top: row.getBoundingClientRect().top } : undefined;
    },
  };
}

function Line(props: {
  line: ChatLine;
  live: Game;
  isOwn: boolean;
  hosting: boolean;
  client: RoomClient;
}) {
  const { line, live, isOwn, hosting, client } = props;
  // A big room lists only its first watchers, so the host can reach anyone through what they said.
  const speaker = hosting && !isOwn && (
    <button type="button" title={_("Mute or remove")} onClick={() => manage(client, line)}>
      <Speaker line={line} />
    </button>
  );
  return (
    <p data-line={line.line}>
      <Said line={line} live={live} speaker={speaker} />
      {(hosting || isOwn) && (
        <IconButton
          look="quiet delete-line"
          icon="trash"
          label={_("Delete this line")}
          onPress={() => deleteLine(client, line.line)}
        />
      )}
      {!isOwn && (
        <IconButton
          look="quiet report"
          icon="flag"
          label={_("Report this line")}
          onPress={() => report(() => client.page.room.info.code, line.line)}
        />
      )}
    </p>
  );
}

export function Said({
  line,
  live,
  speaker,
}: {
  line: ChatLine;
  live: Game;
  speaker?: ComponentChildren;
}) {
  return (
    <>
      {speaker || <Speaker line={line} />}{" "}
      {line.type === "chat" ? <bdi>{line.text}</bdi> : <i>{offered(line, live)}</i>}
    </>
  );
}

function offered({ game, moves }: ChatLine & { type: "suggestion" }, live: Game) {
  const [move] = moves;
  // The line stays in the chat, and an undo may turn its card face down again.
  if ("draw" in move || (game === live.game && variantOf(live).faceDownCards)) {
    return ngettext("offers a move", "offers a line of %(count)s moves", moves.length);
  }
  // The game that it was offered in may be gone, so this uses the words that every game shares.
  const first = variantOf({}).describeStep({ from: "", to: move.to, cards: [move.card] });
  return describeOffer(first, moves);
}

async function deleteLine(client: RoomClient, line: number) {
  const text = _("It goes for everyone, and from the replay too.");
  const question = { title: _("Delete this line?"), text, action: _("Delete"), danger: true };
  if (await confirmDialog(question)) await client.ask({ type: "delete_line", line });
}
