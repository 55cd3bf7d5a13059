// The Chat tab: its lines, those that are on their way, and the form for writing one.

import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { waitToWrite } from "../../state/chat.ts";
import { audienceLine, tickerShowsGuessing } from "../../state/guesses.ts";
import type { Page } from "../../state/page.ts";
import { isRacing } from "../../state/races.ts";
import { isClosed, isHost, mayAdvise } from "../../state/rooms.ts";
import { Icon, IconButton } from "../common/buttons.tsx";
import { useTicks } from "../common/hooks.ts";
import { useRoom } from "../rooms/context.tsx";
import { ChatLog, Said } from "./chat-log.tsx";
import { Guessers } from "./guessers.tsx";
import { ReactionButtons } from "./reactions.tsx";

const TICK_MS = 250;

export function Chat() {
  const { page } = useRoom();
  // A host has the cards to look after, so their reactions are folded away.
  const [reacting, setReacting] = useState(false);
  return (
    <>
      <ChatLog />
      <UnsentLines />
      <p id="chat-note" class="muted small">
        {noteOn(page)}
      </p>
      {isRacing(page) && <p class="muted small">{_("The chat is back when your race is over.")}</p>}
      {mayAdvise(page) && page.room.info.slow_seconds > 0 && <SlowNote />}
      {(!isHost(page) || !mayAdvise(page) || reacting) && <ReactionButtons />}
      <div class="say-row">
        {isHost(page) && mayAdvise(page) && (
          <IconButton
            icon="heart"
            label={_("Reactions")}
            aria-expanded={reacting}
            onPress={() => setReacting(!reacting)}
          />
        )}
        <SayForm />
      </div>
    </>
  );
}

/** The newest line, or the visitor's guess. It stands in for the panel while that is closed. */
export function Ticker() {
  const { page, dispatch } = useRoom();
  const newest = page.chat.lines.at(-1);
  if (tickerShowsGuessing(page)) {
    return (
      <div id="ticker" class="guessing">
        <p>{audienceLine(page)}</p>
        <Guessers scores={page.offers.guessers} most={1} />
      </div>
    );
  }
  return (
    <button
      id="ticker"
      type="button"
      class="emoji"
      aria-controls="sheet"
      onClick={() => dispatch({ type: "tab_chosen", tab: "chat" })}
    >
      {newest ? <Said line={newest} /> : _("Open the chat")}
    </button>
  );
}

function SayForm() {
  const { page, client, dispatch } = useRoom();
  function onSubmit(event: TargetedEvent<HTMLFormElement>) {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("words")).trim();
    if (!text) return;
    event.currentTarget.reset();
    dispatch({ type: "chat_scrolled", following: true });
    client.chat.say(text);
  }
  // It is hidden and not removed, so that what was being typed is still there afterwards.
  return (
    <form
      id="say"
      hidden={!mayAdvise(page)}
      onSubmit={onSubmit}
      onFocusIn={() => dispatch({ type: "typing_changed", typing: true })}
      onFocusOut={() => dispatch({ type: "typing_changed", typing: false })}
    >
      <input
        id="words"
        name="words"
        class="input emoji"
        aria-label={_("Chat message")}
        placeholder={_("Say something")}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        maxLength={page.room.limits?.chat}
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
      />
      <button type="submit" class="button square" aria-label={_("Send")}>
        <Icon name="send" />
      </button>
    </form>
  );
}

function UnsentLines() {
  const { page, client } = useRoom();
  return (
    <ul id="unsent" class="emoji" aria-label={_("Not sent")} aria-live="polite">
      {page.chat.unsent.map(({ id, text, refusal }) => (
        <li key={id}>
          <span>
            <bdi>{text}</bdi>{" "}
            <small>{isClosed(page) ? _("Not sent") : (refusal ?? _("Sending…"))}</small>
          </span>
          {refusal && (
            <IconButton icon="send" label={_("Send again")} onPress={() => client.chat.retry(id)} />
          )}
          {refusal && (
            <IconButton
              icon="trash"
              label={_("Discard this line")}
              onPress={() => client.chat.discard(id)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** The server decides: the wait is learnt from the visitor's own lines, and from its refusals. */
function SlowNote() {
  const { page, client } = useRoom();
  const wait = waitToWrite(page, client.time.now);
  useTicks(wait ? TICK_MS : null);
  return (
    <p id="slow-note" class="muted small">
      {wait
        ? _("You can write again in %(seconds)s s.", { seconds: Math.ceil(wait / 1000) })
        : _("Slow chat: a watcher can write once in %(seconds)s s.", {
            seconds: page.room.info.slow_seconds,
          })}
    </p>
  );
}

function noteOn(page: Page) {
  const { info, you, limits, signedOut } = page.room;
  if (!limits || isClosed(page)) return null;
  if (info.advice === "off") return _("Chat and offers are off in this room.");
  if (signedOut) return _("This device has been signed out. Reload to join in as a guest.");
  if (!you) return _("Allow cookies for this site to join in.");
  if (you.muted) return _("The host has muted you.");
  if (info.advice === "open") return null;
  return isHost(page)
    ? _("Advice is held: you see it when the game ends.")
    : _("Advice is held: the host sees it when the game ends.");
}
