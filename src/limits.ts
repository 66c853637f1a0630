export interface Limits {
  readonly tablesPerServer: number;
  readonly crewsPerServer: number;
  readonly pressesPerMinute: number;
}

export const LIMITS: Limits = { tablesPerServer: 1000, crewsPerServer: 1000, pressesPerMinute: 600 };
