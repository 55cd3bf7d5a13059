import { _ } from "../language.ts";

export const VERDICT_WORDS = { winnable: _("Winnable"), lost: _("Lost"), unknown: _("Unclear") };
