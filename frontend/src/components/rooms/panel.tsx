// The panel beside or under the board. It takes space from the board, and never covers it.

import type { ComponentChildren } from "preact";
import { _ } from "../../language.ts";
import { unreadLines } from "../../state/chat.ts";
import { currentTab, showsTab, type Tab, tabsOf } from "../../state/panel.ts";
import { showsResult } from "../../state/shown.ts";
import { Guessers } from "../chat/guessers.tsx";
import { Button, Segments } from "../common/buttons.tsx";
import { withOptional } from "../common/text.tsx";
import { VerdictNote } from "../verdicts/verdict.tsx";
import { useRoom } from "./context.tsx";
import { JoinIn } from "./join-in.tsx";
import { Chat, Games, hasLaterPart, Moves, Offers, People, Ticker } from "./later.tsx";
import { Prompt } from "./prompt.tsx";

const LABELS = { chat: _("Chat"), moves: _("Moves"), people: _("People"), games: _("Games") };

export function Panel() {
  const { page, dispatch } = useRoom();
  const { open } = page.panel;
  const tabs = tabsOf(page).map((name) => ({ name, label: LABELS[name], id: `${name}-tab` }));
  return (
    <>
      {!open && <Prompt />}
      {/* The empty one keeps its place, so that the board does not change size. */}
      {!open && (hasLaterPart() ? <Ticker /> : <div id="ticker" />)}
      <div id="sheet" hidden={!open}>
        <Segments
          label={_("Show")}
          choices={tabs}
          chosen={currentTab(page)}
          onChoose={(tab) => dispatch({ type: "tab_chosen", tab })}
        />
        <VerdictNote />
        {currentTab(page) === "chat" && !!page.offers.guessers?.length && (
          <section id="guessers">
            <h2>{_("Best guessers")}</h2>
            <Guessers scores={page.offers.guessers} most={3} />
          </section>
        )}
        <Offers />
        {open && <Prompt />}
        <TabPage tab="chat">
          <Chat />
        </TabPage>
        <TabPage tab="moves">{showsTab(page, "moves") && <Moves />}</TabPage>
        <TabPage tab="people">{showsTab(page, "people") && <People />}</TabPage>
        <TabPage tab="games">
          <Games />
        </TabPage>
        {!showsResult(page) && <JoinIn />}
      </div>
    </>
  );
}

function TabPage({ tab, children }: { tab: Tab; children: ComponentChildren }) {
  return (
    <div id={`${tab}-page`} class="page" hidden={currentTab(useRoom().page) !== tab}>
      {children}
    </div>
  );
}

export function PanelButton() {
  const { page, dispatch } = useRoom();
  const unread = unreadLines(page).length;
  // Translators: Only screen readers get what is between the braces.
  const label = _("Chat{ and moves}");
  return (
    <Button
      id="panel"
      look="quiet"
      icon="chat"
      title={_("Chat and moves")}
      aria-controls="sheet"
      aria-expanded={page.panel.open}
      onPress={() => dispatch({ type: "panel_toggled" })}
    >
      <span>{withOptional(label, "visually-hidden")}</span>
      <span id="unread" aria-hidden="true">
        {unread > 9 ? "9+" : unread || null}
      </span>
    </Button>
  );
}
