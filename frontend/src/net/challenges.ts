// The requests of challenges, and the addresses of their pages.

import { request } from "./api.ts";
import type { Challenge, ChallengeListed, NewRound } from "./challenges.generated.ts";

export type * from "./challenges.generated.ts";

export const challengePath = (id: string) => `/c/${id}/`;
export const roundPath = (id: string, number: number) => `/c/${id}/${number}/`;
export const attemptPath = (id: string, number: number) => `/c/${id}/${number}/play/`;

export const challengeApi = (id: string) => `/api/challenges/${id}`;
export const roundApi = (id: string, number: number) => `${challengeApi(id)}/rounds/${number}`;

/** The grid needs only the points, and a league has thousands of results. */
export const readChallenge = (id: string) =>
  request<Challenge>("GET", `${challengeApi(id)}?results=false`);

export const addRound = (id: string, round: NewRound) =>
  request<Challenge>("POST", `${challengeApi(id)}/rounds?results=false`, round);

export const giveUpRound = (id: string, number: number) =>
  request<Challenge>("POST", `${roundApi(id, number)}/leave?results=false`);

export const ownChallenges = async () =>
  (await request<{ challenges: ChallengeListed[] }>("GET", "/api/me/challenges")).challenges;
