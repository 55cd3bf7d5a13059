// The dialog that gives out a challenge's link.

import { _ } from "../../language.ts";
import { challengePath } from "../../net/challenges.ts";
import { copyText } from "../../ui/clipboard.ts";
import { pageData } from "../../ui/element.ts";
import { Button } from "../common/buttons.tsx";
import { showDialog } from "../common/dialog.tsx";
import { Field, ReadOnly } from "../common/forms.tsx";
import { HowToLetFriendsIn, useInvitation } from "../common/invitation.tsx";

export const openInvitation = (id: string) =>
  showDialog(_("Challenge friends"), () => <Invitation id={id} />);

function Invitation({ id }: { id: string }) {
  const { origin, reach } = useInvitation();
  const url = origin + challengePath(id);
  // Closing the share sheet rejects, and that is no failure.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});
  return (
    <>
      <p>{_("Anyone who has this link can play. It shows no cards before they start.")}</p>
      {reach === "machine" && <HowToLetFriendsIn />}
      {!pageData("opening").lasting && (
        <p class="caution small">
          {_(
            "This address lasts only until FreeCell Live stops. The challenge is kept, and you can then send its new link.",
          )}
        </p>
      )}
      <Field label={_("Link")}>
        <ReadOnly value={url} />
      </Field>
      <p class="row">
        <Button
          look="primary"
          icon="copy"
          autofocus
          onPress={() => copyText(url, _("Link copied."))}
        >
          {_("Copy link")}
        </Button>
        {"share" in navigator && reach !== "machine" && (
          <Button icon="share" onPress={share}>
            {_("Share")}
          </Button>
        )}
      </p>
    </>
  );
}
