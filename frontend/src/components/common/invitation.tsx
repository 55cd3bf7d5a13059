// The address at which other people can reach this server.

import { useEffect, useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { pageData } from "../../ui/element.ts";
import { withCode } from "./text.tsx";

export type Invitation = { origin: string; reach: "anyone" | "network" | "machine" };

let latest: Invitation | undefined;

/** A tunnel may have opened, closed or changed its name since the page last asked. */
export function useInvitation() {
  const [invitation, setInvitation] = useState<Invitation>(
    () => latest ?? pageData("opening").invitation,
  );
  useEffect(() => {
    request<Invitation>("GET", "/invitation/").then(
      (answer) => {
        latest = answer;
        setInvitation(answer);
      },
      () => {},
    );
  }, []);
  return invitation;
}

export function HowToLetFriendsIn() {
  const how = _(
    "To play with friends anywhere, stop FreeCell Live and start it again with `%(make)s` or `%(serve)s`. For friends on your Wi-Fi, `%(nearby)s` will do. Your game will still be here.",
    {
      make: "make run SHARE=1",
      serve: "freecell serve --share",
      nearby: "freecell serve --host 0.0.0.0",
    },
  );
  return (
    <p class="caution small">
      <b>{_("This link works only on this computer.")}</b> {withCode(how)}
    </p>
  );
}
