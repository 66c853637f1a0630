import type { Campaign, PublicView, TrainingView } from '../rules/index.ts';

export interface Picture {
  /** The file name to attach it under. */
  readonly name: string;
  readonly data: Buffer;
  readonly alt: string;
}

export interface BoardInput {
  readonly view: PublicView;
  /** By seat, the dummy's included. */
  readonly names: readonly string[];
  readonly title: string;
}

export interface MissionRecord {
  readonly mission: number;
  readonly attempts: number;
  readonly won: boolean;
  readonly distress: boolean;
}

export interface CampaignInput {
  readonly game: Campaign;
  readonly title: string;
  readonly next: number | null;
  /** Only those that were tried. */
  readonly missions: readonly MissionRecord[];
}

export interface AcademyInput {
  readonly training: TrainingView;
  readonly names: readonly string[];
  readonly title: string;
}
