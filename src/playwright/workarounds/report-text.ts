// How Playwright words and hides things in its reports.
import { inspect } from 'node:util';

/** An attachment whose name begins with this reaches a blob report, and no report shows it. */
export const HIDDEN_ATTACHMENT = '_';

/** Playwright prints an error's stack. That of a verdict or of a user's mistake would only point into our code. */
export function withoutStack<Failure extends Error>(error: Failure): Failure {
  // What a config throws is printed as an object, with all its fields.
  Object.defineProperty(error, inspect.custom, { value: () => error.message, configurable: true });
  return Object.assign(error, { stack: error.message });
}

/** A spec file that throws leaves no tests, which Playwright reports as a second error. */
export function isNoTestsError(message: string): boolean {
  return message.includes('No tests found');
}

/** The JUnit reporter writes a `<failure>` only for a message that names a matcher, and else an `<error>`. */
export function asAssertion(message: string): string {
  return `${message}\n\nexpect(trial).toPass() failed`;
}
