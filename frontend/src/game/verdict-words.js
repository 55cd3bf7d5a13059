import { _ } from "../language.js";

export const VERDICT_WORDS = { winnable: _("Winnable"), lost: _("Lost"), unknown: _("Unclear") };
