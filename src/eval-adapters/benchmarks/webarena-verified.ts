import type { RawRow } from '../descriptor.ts';

export const TASK_TYPES = ['RETRIEVE', 'MUTATE', 'NAVIGATE'] as const;

export const STATUSES = [
  'SUCCESS',
  'ACTION_NOT_ALLOWED_ERROR',
  'PERMISSION_DENIED_ERROR',
  'NOT_FOUND_ERROR',
  'DATA_VALIDATION_ERROR',
  'UNKNOWN_ERROR',
] as const;

/** Its rows do not say that they need a sign-in. These are the sites that have accounts. */
export const SITES_WITH_ACCOUNTS = ['gitlab', 'reddit', 'shopping', 'shopping_admin'];

/** Only this edition lists its tabs in an array. */
export function isVerifiedRow(row: RawRow): boolean {
  return Array.isArray(row.start_urls);
}

/** The same for every task, since a task's type and status are part of its answer key. */
export const REPLY_FORMAT = `Your final answer must be one JSON object with these fields:
- "task_type": "RETRIEVE" if you were mainly asked for data, "MUTATE" if to create, change or delete something, or "NAVIGATE" if to show a page.
- "status": "SUCCESS" if you did all of it. Otherwise "ACTION_NOT_ALLOWED_ERROR" if the site does not offer it, "PERMISSION_DENIED_ERROR" if this user may not, "NOT_FOUND_ERROR" if the thing does not exist, "DATA_VALIDATION_ERROR" if input is missing or invalid, or else "UNKNOWN_ERROR".
- "retrieved_data": for a RETRIEVE that succeeded, an array of the values, even if there is one. They are all of one type, with numbers and booleans as such. Otherwise null.
- "error_details": null on SUCCESS, and otherwise the reason in a sentence.`;
