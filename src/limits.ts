export interface Limits {
  readonly tablesPerServer: number;
  readonly crewsPerServer: number;
  readonly pressesPerMinute: number;
  /** Of everybody's together. It bounds every queue that a press waits in. */
  readonly pressesAtOnce: number;
}

export const LIMITS: Limits = {
  tablesPerServer: 1000,
  crewsPerServer: 1000,
  pressesPerMinute: 600,
  pressesAtOnce: 1000,
};
