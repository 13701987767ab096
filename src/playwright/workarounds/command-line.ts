// A config is not told of Playwright's own flags, nor a reporter of its command. Both read them
// from the arguments of the runner's process.

/** The values of one of Playwright's own flags. */
export function flagValues(flag: string, argv: readonly string[] = process.argv): string[] {
  let inFlag = false;
  return argv.flatMap((argument) => {
    if (argument.startsWith('-')) inFlag = argument === flag;
    if (argument.startsWith(`${flag}=`)) return argument.slice(flag.length + 1);
    return inFlag && argument !== flag ? argument : [];
  });
}

export function isMergingReports(): boolean {
  return process.argv.includes('merge-reports');
}

/** `merge-reports` ignores the status that a reporter returns, and exits with 0. */
export function exitAfterMerge(status: number): void {
  process.once('exit', () => (process.exitCode ||= status));
}
