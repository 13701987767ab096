export const EXIT = { fine: 0, failures: 1, badInput: 2, incomplete: 3 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Playwright exits with 0 or 1 only, so the reporter leaves the finer status in this file. */
export const STATUS_FILE_VARIABLE = 'PRUEFSTAND_INTERNAL_STATUS_FILE';
