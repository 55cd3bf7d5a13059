// The address at which other people can reach this server.

import { useEffect, useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { pageData } from "../../ui/element.ts";
import { withCode } from "./text.tsx";

export type Invitation = { origin: string; reach: "anyone" | "network" | "machine" };

const ASK_AGAIN_MS = 60_000;

let latest: Invitation | undefined;

/** Where friends can reach the site. A tunnel may open, close or change its name at any time. */
export function useInvitation() {
  const [invitation, setInvitation] = useState<Invitation>(
    () => latest ?? pageData("opening").invitation ?? { origin: "", reach: "machine" },
  );
  useEffect(() => {
    async function ask() {
      latest = await request<Invitation>("GET", "/invitation/").catch(() => latest);
      if (latest) setInvitation(latest);
    }
    ask();
    const timer = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return invitation;
}

/** A page never fetches a picture twice from one address, so this one names what it shows. */
export const qrPath = (code: string, origin: string) =>
  `/r/${code}/qr.svg?for=${encodeURIComponent(origin)}`;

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
