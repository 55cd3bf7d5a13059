import type { RoomClient } from "../../client/room-client.ts";
import { _, ngettext } from "../../language.ts";
import { promptOf, type Prompt as Subject } from "../../state/panel.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { useRoom } from "./context.tsx";
import { invite, rename } from "./later.tsx";

/** One row beside the board that suggests what to do next. It waits for no answer. */
export function Prompt() {
  const { page, client, dispatch } = useRoom();
  const prompt = promptOf(page);
  if (!prompt) return null;
  const [text, ...answers] = wordsFor(prompt, client);
  return (
    <div id="prompt" class={prompt.kind === "tip" ? "tip" : undefined}>
      <p class="emoji" aria-live="polite">
        {text}
      </p>
      <span class="row">
        {answers.map(([label, work]) => (
          <Button key={label} look="small" shifts onPress={work}>
            {label}
          </Button>
        ))}
        {prompt.kind === "tip" && (
          <IconButton
            icon="close"
            label={_("Hide this tip")}
            shifts
            onPress={() => dispatch({ type: "tip_dismissed", tip: prompt.tip })}
          />
        )}
      </span>
    </div>
  );
}

type Words = [text: string, ...answers: [label: string, work: () => unknown][]];

function wordsFor(prompt: Subject, client: RoomClient): Words {
  const { info, you } = client.page.room;
  switch (prompt.kind) {
    case "entry": {
      const { person, name } = prompt.who;
      return [
        _("%(name)s asks to be let in.", { name }),
        [_("Let in"), () => client.ask({ type: "admit", person, admitted: true })],
        [_("Decline"), () => client.ask({ type: "admit", person, admitted: false })],
      ];
    }
    case "turn": {
      const { person, name } = prompt.who;
      return [
        prompt.others
          ? ngettext(
              "%(name)s and %(count)s other ask for a turn.",
              "%(name)s and %(count)s others ask for a turn.",
              prompt.others,
              { name },
            )
          : _("%(name)s asks for a turn.", { name }),
        [_("Hand over"), () => client.ask({ type: "hand_over", person })],
        [_("Not now"), () => client.ask({ type: "decline_turn", person })],
      ];
    }
    case "take_back":
      return [
        _("%(name)s is away.", { name: info.host.name }),
        [_("Take the room back"), () => client.ask({ type: "take_back" })],
      ];
  }
  switch (prompt.tip) {
    case "key":
      return [_("Keep your wins if you lose this device."), [_("Make a key"), () => open("/me/")]];
    case "invite":
      return [_("Nobody else is here."), [_("Share the link"), () => invite(client)]];
    case "name":
      return [
        _("You are %(name)s.", { name: you?.name ?? "" }),
        [_("Set your name"), () => rename(client)],
      ];
  }
}
