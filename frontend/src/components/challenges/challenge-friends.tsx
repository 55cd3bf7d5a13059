import { _ } from "../../language.ts";
import { postForm } from "../../ui/post-form.ts";
import { Button } from "../common/buttons.tsx";

/** Makes a challenge of a finished game or race in one press, by the form that templates have. */
export function ChallengeFriends({ kind, id }: { kind: "game" | "race"; id: string }) {
  const submit = () => postForm("/c/new/", { [kind]: id });
  return (
    <Button id="challenge-friends" look="wrapping" onPress={submit}>
      {_("Challenge friends")}
    </Button>
  );
}
