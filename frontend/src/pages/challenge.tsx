import { poll } from "../client/polling.ts";
import { Challenge } from "../components/challenges/challenge.tsx";
import { openInvitation } from "../components/challenges/invite.tsx";
import { mount } from "../components/common/mount.tsx";
import { onIdentity } from "../identity/tabs.ts";
import { readChallenge } from "../net/challenges.ts";
import { openChallenge, reduceChallenge } from "../state/challenges.ts";
import { Store } from "../state/store.ts";
import { byId, pageData } from "../ui/element.ts";

const POLL_MS = 2000;

const { challenge, you } = pageData("opening");
const store = new Store(reduceChallenge, openChallenge(challenge, you));
const refresh = poll({
  read: () => readChallenge(challenge.id),
  everyMs: () => POLL_MS,
  onAnswer: (challenge) => store.dispatch({ type: "challenge_read", challenge }),
  onFailure: () => store.dispatch({ type: "reading_failed" }),
});
mount(store, byId("challenge"), () => <Challenge store={store} refresh={refresh} />);
onIdentity((person) => person !== you.person && location.reload());

if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  openInvitation(challenge.id);
}
