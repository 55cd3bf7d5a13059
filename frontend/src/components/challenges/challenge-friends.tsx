import { _ } from "../../language.ts";
import { csrfToken } from "../../net/api.ts";
import { element } from "../../ui/element.ts";
import { Button } from "../common/buttons.tsx";

/** Makes a challenge of a finished game or race in one press, by the form that templates have. */
export function ChallengeFriends({ kind, id }: { kind: "game" | "race"; id: string }) {
  function submit() {
    const fields = Object.entries({ csrfmiddlewaretoken: csrfToken(), [kind]: id });
    const inputs = fields.map(([name, value]) => element("input", { name, value }));
    const form = element("form", { method: "post", action: "/c/new/", hidden: true }, inputs);
    document.body.append(form);
    form.requestSubmit();
  }
  return (
    <Button id="challenge-friends" look="wrapping" onPress={submit}>
      {_("Challenge friends")}
    </Button>
  );
}
