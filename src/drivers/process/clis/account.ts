import { z } from 'zod';
import { readCompletion } from '../../../agent/model/completion.ts';
import type { Usage } from '../../../results/report.ts';

/** What a coding CLI has said of its own work so far. */
export interface Account {
  message?: string;
  usage?: Usage;
  /** A failure of the provider from which the CLI has not recovered. */
  outage?: string;
}

export interface CliFormat {
  /** Fits a line that only this CLI writes. No line before it is read. */
  signature: z.ZodType;
  /** Gives the function that enters each line of JSON in the account. */
  reader(account: Account): (line: unknown) => void;
  /** Fits a line of standard error that tells of a failed request. */
  retryNotice?: RegExp;
  /** No other program writes that notice, and it may come before any line of JSON. */
  isKnownByNotice?: boolean;
}

export const count = z.number().catch(0);

const STATUS_IN_WORDS = /(?:status:?|"code":) ?([45]\d\d)\b/;

/** The words of a failed request, if the provider is to blame by the model agent's rules. */
export function outageIn(message: string, status?: number | null): string | undefined {
  const known = status ?? Number(STATUS_IN_WORDS.exec(message)?.[1] ?? 400);
  const read = readCompletion(known, JSON.stringify({ error: { message } }));
  return 'blame' in read && read.blame === 'provider' ? message : undefined;
}
