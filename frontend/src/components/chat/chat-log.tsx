// The scrolling list of a room's chat lines.

import type { TargetedKeyboardEvent } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { ChatLine } from "../../net/protocol.ts";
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
const FEW_LINES = 10;
const NEAR_THE_END_PX = 40;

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

  // A greeting's lines may have been mostly offers, which are not listed here.
  const isShort = isOnShow && missingBefore > 0 && lines.length < FEW_LINES;
  useEffect(() => {
    if (isShort) fetchEarlier(client).then(dispatch, () => {});
  }, [isShort, client, dispatch]);

  async function showEarlier() {
    dispatch({ type: "chat_scrolled", following: false });
    const fetched = await fetchEarlier(client);
    keepPlace();
    dispatch(fetched);
    dispatch({ type: "chat_read", lines: fetched.lines.map(({ line }) => line) });
  }

  // A move must not cost the drawing of five hundred lines.
  const [chosen, choose] = useState<number>();
  const [me, hosting] = [page.room.you?.person, isHost(page)];
  const rows = useMemo(
    () =>
      lines.map((line) => (
        <Line
          key={line.line}
          line={line}
          isChosen={line.line === chosen}
          onChoose={() => choose(line.line)}
          isOwn={line.person === me}
          hosting={hosting}
          client={client}
        />
      )),
    [lines, chosen, me, hosting, client],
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
      onKeyDown={chooseByKey}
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
  const path = `/api/rooms/${page.room.info.code}/chat?before=${missingBefore}&limit=${LINES_A_PAGE}&suggestions=false`;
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
  isChosen: boolean;
  onChoose: () => void;
  isOwn: boolean;
  hosting: boolean;
  client: RoomClient;
}) {
  const { line, isChosen, isOwn, hosting, client } = props;
  return (
    <p
      data-line={line.line}
      tabIndex={-1}
      class={isChosen ? "chosen" : undefined}
      onFocus={props.onChoose}
    >
      <Said line={line} />
      {isChosen && (
        <span class="row">
          {/* A big room lists only its first watchers, so the host reaches the rest from here. */}
          {hosting && !isOwn && (
            <IconButton
              icon="more"
              label={_("Mute or remove")}
              onPress={() => manage(client, line)}
            />
          )}
          {(hosting || isOwn) && (
            <IconButton
              icon="trash"
              label={_("Delete this line")}
              onPress={() => deleteLine(client, line.line)}
            />
          )}
          {!isOwn && (
            <IconButton
              icon="flag"
              label={_("Report this line")}
              onPress={() => report(() => client.page.room.info.code, line.line)}
            />
          )}
        </span>
      )}
    </p>
  );
}

export const Said = ({ line }: { line: ChatLine }) => (
  <>
    <Speaker line={line} /> <bdi>{line.text}</bdi>
  </>
);

/** The up and down arrows choose a line, starting from the newest. */
function chooseByKey(event: TargetedKeyboardEvent<HTMLElement>) {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const rows = [...event.currentTarget.querySelectorAll("p")];
  const place = rows.findIndex((row) => row.contains(document.activeElement));
  (place < 0 ? rows.at(-1) : rows[place + by])?.focus();
}

async function deleteLine(client: RoomClient, line: number) {
  const text = _("It goes for everyone, and from the replay too.");
  const question = { title: _("Delete this line?"), text, action: _("Delete"), danger: true };
  if (await confirmDialog(question)) await client.ask({ type: "delete_line", line });
}
