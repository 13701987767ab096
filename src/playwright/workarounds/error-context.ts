/**
 * After a failed test, Playwright saves a snapshot of the page, with what its password fields hold.
 * It has no option against that, but reads this variable each time.
 */
export function keepPagesOutOfErrors(): void {
  process.env.PLAYWRIGHT_NO_COPY_PROMPT = '1';
}
