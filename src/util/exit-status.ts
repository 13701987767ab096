export const EXIT = { fine: 0, failures: 1, badInput: 2, incomplete: 3 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
