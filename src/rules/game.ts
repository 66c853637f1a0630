export const GAMES = ['planet-nine', 'deep-sea', 'academy'] as const;
export type Game = (typeof GAMES)[number];
