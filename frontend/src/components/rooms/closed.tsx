import { useEffect } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { LOCKED, REMOVED, SUSPENDED } from "../../net/socket.ts";
import { isHost } from "../../state/rooms.ts";
import { useRoom } from "./context.tsx";

/** Says why the room has shut this page out. */
export function Closed() {
  const { page } = useRoom();
  const { closeCode, saved } = page.play;
  const [title, text] = whyClosed(closeCode, isHost(page));
  const lostLink = isHost(page) && closeCode !== SUSPENDED ? page.room.info.code : null;
  // A host whose connection broke as they replaced the link finds the new one through their game.
  useEffect(() => {
    if (!lostLink) return;
    request<{ code: string }>("GET", `/api/games/${saved.game}/room`).then(
      ({ code }) => code !== lostLink && location.replace(`/r/${code}/`),
      () => {},
    );
  }, [lostLink, saved.game]);
  return (
    <section class="notice" aria-labelledby="closed-title">
      <h2 id="closed-title">{title}</h2>
      <p id="closed-text">{text}</p>
      <p class="row">
        {closeCode === LOCKED && (
          <a id="ask-to-enter" class="button" href={location.pathname}>
            {_("Ask to be let in")}
          </a>
        )}
        <a class="button primary" href="/">
          {_("Host a game of your own")}
        </a>
      </p>
    </section>
  );
}

function whyClosed(code: number | undefined, wasHost: boolean) {
  switch (code) {
    case REMOVED:
      return [_("You were removed"), _("The host has removed you from this room.")];
    case LOCKED:
      return [
        _("This room is locked"),
        _("The host has locked this room to newcomers. Ask them to let you in."),
      ];
    case SUSPENDED:
      return [_("You are suspended"), _("The operator of this site has suspended you.")];
    default:
      return [
        _("This room has closed"),
        wasHost
          ? _("It was deleted, or its link was replaced. Your rooms are on the home page.")
          : _("It was deleted, or the host has replaced its link. Ask them for a new one."),
      ];
  }
}
