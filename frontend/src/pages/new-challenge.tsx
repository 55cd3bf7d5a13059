import { render } from "preact";
import { NewChallenge } from "../components/challenges/new-challenge.tsx";
import { byId } from "../ui/element.ts";

byId("new-challenge").replaceChildren();
render(<NewChallenge />, byId("new-challenge"));
