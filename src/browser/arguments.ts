import type { LaunchOptions } from '@playwright/test';
import { z } from 'zod';

/** We set these ourselves: they keep the browser to its trial, and tell us where it listens. */
const RESERVED =
  /^--(?:host-resolver-rules|proxy-|user-data-dir|remote-debugging-(?:port|pipe|address))/;

export const browserArgsSchema = z.array(
  z
    .string()
    .regex(/^--[a-z]/i, 'must begin with --')
    .refine((arg) => !RESERVED.test(arg), 'must leave the profile, the port and the network to us'),
);

/** The headless shell has no extensions, so these need a full Chromium. */
export function loadsExtensions(args: readonly string[] = []): boolean {
  return args.some((arg) =>
    /^--(?:load-extension|disable-extensions-except|enable-unsafe-extension-debugging)/.test(arg),
  );
}

/** Adds the user's arguments. Playwright switches extensions off, unless it is told not to. */
export function withArguments(
  options: LaunchOptions,
  added: readonly string[] = [],
): LaunchOptions {
  const { args = [], ignoreDefaultArgs = [] } = options;
  const all = [...args, ...added];
  if (!loadsExtensions(all) || ignoreDefaultArgs === true) return { ...options, args: all };
  const ignored = [...(ignoreDefaultArgs || []), '--disable-extensions'];
  return { ...options, args: all, ignoreDefaultArgs: ignored };
}
