import type { Cause } from '../../src/results/causes.ts';
import type { Trial, TrialKey } from '../../src/results/format.ts';

// What the site's writer and the viewer agree on. It is no stored format: `report` writes both anew.

/** A page that is opened from disk may load scripts and no other data, so each data file calls this. */
export const RECEIVER = 'pruefstandData';

export interface TrialRow extends TrialKey, Pick<Trial, 'outcome' | 'durationMs' | 'faultFired'> {
  causes: Cause[];
  costUsd?: number;
  /** The number of the data file that holds it. */
  chunk: number;
}

/** `data/runs.js` */
export interface SiteData {
  runs: { name: string; rows: TrialRow[] }[];
  /** Set under `pruefstand view`, where trials may still come. */
  isLive?: boolean;
}

/** `data/<run>-<chunk>.js` holds a list of these. */
export interface TrialData {
  trial: Trial;
  /** The record, the trajectory and the agent's output, as they are stored. */
  texts: Record<string, string>;
  /** The names of its screenshots, and what goes before one to make its address. */
  pictures: string[];
  picturePrefix: string;
  /** The names of all else in its folder. */
  files: string[];
}

/** The viewer's address, after the #. Without `trial` it lists the trials that fit the rest. */
export interface Address {
  run?: string;
  trial?: string;
  step?: string;
  /** A second trial, shown beside the first. */
  beside?: string;
  besideRun?: string;
  task?: string;
  project?: string;
  fault?: string;
  outcome?: string;
  cause?: string;
  search?: string;
}

export function hashFor(address: Address): string {
  const given = Object.entries(address).filter(([, value]) => value) as [string, string][];
  return `#${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}

export function viewerLink(address: Address): string {
  return `viewer.html${hashFor(address)}`;
}
