import type { IncomingHttpHeaders } from 'node:http';
import { pathToRegexp } from 'path-to-regexp';
import { z } from 'zod';
import { writeKindSchema, type Fields, type Json, type WriteKind } from '../oracle/record.ts';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import { functionSchema, siteSchema, type Site } from './site.ts';

/** A request on its way to the app. */
export interface AppRequest {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  /** Those of its query, its body and its path. Nested ones have dotted names, and a file is its SHA-256. */
  fields: Fields;
  /** Its body, if that is JSON. */
  json?: Json;
}

/** The app's reply to a request that may write. */
export interface AppReply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Its body, if that is a page, JSON or other text. */
  text: string;
  json?: Json;
  /** What the default rule makes of it. */
  looksAccepted: boolean;
}

/** Tells one of the app's writes from its other requests. The first one that fits counts. */
export interface WriteDeclaration {
  kind: WriteKind;
  /** By default any but GET, HEAD and OPTIONS. */
  method?: string;
  /** Such as `/orders/:id`. Each parameter, or named group, is a field. */
  path?: string | RegExp;
  /** A GraphQL mutation, by its operation's name or by its field. */
  operation?: string;
  /** Narrows it further, where one address serves several writes. */
  when?: (request: AppRequest) => boolean;
  /** The names of the fields to keep, or a function that gives the fields. By default all are kept. */
  fields?: readonly string[] | ((request: AppRequest, reply: AppReply) => Fields);
  /** For a state: the field that says which one changed. By default the path's parameters. */
  key?: string;
  /** Replaces the default rule for whether the app has stored it. */
  accepted?: (reply: AppReply, request: AppRequest) => boolean;
}

/** One trial's app, while it runs. */
export interface RunningApp {
  /** Its own address. What is sent there is not recorded. */
  url: string;
  /** A folder for this trial alone. It begins empty, and is removed afterwards. */
  folder: string;
}

interface StartedApp {
  url: string;
  stop?: () => unknown;
}

/** Give one of `command`, `start` and `url`. */
export interface ProxySiteOptions extends Pick<Site, 'name' | 'today'> {
  /** Starts the app for each trial. It must listen on `$PORT`, and may keep its data in `$APP_DIR`. */
  command?: string;
  /** Where `command` runs. By default the current folder. */
  cwd?: string;
  /** Starts the app for each trial, in code. */
  start?: (trial: {
    seed: number;
    port: number;
    folder: string;
  }) => StartedApp | Promise<StartedApp>;
  /** An app that is running already. Its trials take turns. */
  url?: string;
  /** Brings the app at `url` back to its first state before each trial. `false` says that nothing does. */
  reset?: false | ((trial: RunningApp & { seed: number }) => unknown);
  /** The seconds that starting or resetting may take. By default 60. */
  startTimeout?: number;
  /** For pages that save some time after an entry: the seconds that they get once the agent has ended. */
  saveDelay?: number;
  /** The app's host, where that is not loopback. Agents will really write there. */
  allowHost?: string;
  /** Other hosts from which its pages may load scripts, styles, fonts and pictures. */
  assetHosts?: readonly string[];
  writes: Record<string, WriteDeclaration>;
  /** Further fields whose values are never stored. */
  secrets?: readonly string[];
}

/** A site that is answered by the user's own app. */
export interface ProxySite extends Site<undefined> {
  app: ProxySiteOptions;
}

export function isProxySite(site: Site): site is ProxySite {
  return 'app' in site;
}

export function kindsOf(writes: ProxySiteOptions['writes']): Site['writes'] {
  return Object.fromEntries(Object.entries(writes).map(([write, { kind }]) => [write, kind]));
}

/** Why we do not send an agent's writes to this address, if we do not. */
export function refusalOf(
  url: unknown,
  allowHost?: string,
  option = (host: string): string => `allowHost: '${host}'`,
): string | undefined {
  if (typeof url !== 'string' || !/^https?:\/\//i.test(url) || !URL.canParse(url))
    return 'must be an address, such as "http://127.0.0.1:8000"';
  const { hostname, host, username, password } = new URL(url);
  if (username || password) return 'must hold no user name or password';
  const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
  if (isLoopback || [hostname, host].includes(allowHost?.toLowerCase() ?? '')) return undefined;
  return `${hostname} is not loopback, and agents would really write there. To take it, give ${option(hostname)}`;
}

function isPattern(path: string): boolean {
  try {
    return Boolean(pathToRegexp(path));
  } catch {
    return false;
  }
}

const declarationSchema = z
  .strictObject(
    {
      kind: writeKindSchema,
      method: z
        .string()
        .regex(/^[a-z]+$/i, 'must be one method, such as "POST"')
        .optional(),
      path: z
        .union([
          z
            .string()
            .startsWith('/', 'must begin with "/"')
            .refine(
              isPattern,
              'must be a path without a query, such as "/orders/:id" or "/files/*rest"',
            ),
          z.instanceof(RegExp),
        ])
        .optional(),
      operation: z.string().min(1).optional(),
      when: functionSchema.optional(),
      fields: z.union([z.array(z.string()), functionSchema]).optional(),
      key: z.string().min(1).optional(),
      accepted: functionSchema.optional(),
    },
    {
      error: ({ code }) =>
        code === 'invalid_type'
          ? "must be like { kind: 'commit', method: 'POST', path: '/orders' }"
          : undefined,
    },
  )
  .refine((write) => write.path ?? write.operation ?? write.when, 'needs a path or an operation');

const optionsSchema = z
  .strictObject({
    name: siteSchema.shape.name,
    today: siteSchema.shape.today,
    command: z.string().trim().min(1).optional(),
    cwd: z.string().optional(),
    start: functionSchema.optional(),
    url: z.string().optional(),
    reset: z.union([z.literal(false), functionSchema], 'must be a function, or false').optional(),
    startTimeout: z.number().positive().max(3600).optional(),
    saveDelay: z.number().nonnegative().max(30).optional(),
    allowHost: z.string().optional(),
    writes: z.record(z.string(), declarationSchema),
    assetHosts: z
      .array(z.string().regex(/^[^/\s]+$/, 'must be a host, such as "cdn.example.com"'))
      .optional(),
    secrets: z.array(z.string()).optional(),
  })
  .superRefine(({ command, start, url, reset, allowHost }, context) => {
    const refuse = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', message, path });
    if ([command, start, url].filter((way) => way !== undefined).length !== 1)
      refuse('needs one of command, start and url');
    else if (url === undefined && reset !== undefined)
      refuse('belongs to a url: an app that is started for each trial is fresh', 'reset');
    const refusal = url === undefined ? undefined : refusalOf(url, allowHost);
    if (refusal) refuse(refusal, 'url');
    else if (url !== undefined && reset === undefined)
      refuse("a running app needs a function that undoes a trial's writes, or false", 'reset');
  });

/**
 * Puts a recording proxy in front of an unchanged app. A task uses it as its `site`.
 *
 * @example
 * export const shop = proxySite({
 *   name: 'shop',
 *   command: 'node server.js',
 *   writes: { order: { kind: 'commit', method: 'POST', path: '/orders' } },
 * });
 */
export function proxySite(options: ProxySiteOptions): ProxySite {
  const { error } = optionsSchema.safeParse(options);
  if (error) throw new PruefstandError('BAD_SITE', describeIssues(error, 'site'));
  const { name, today, writes } = options;
  return {
    name,
    today,
    writes: kindsOf(writes),
    // The app has the data and the routes.
    state: () => undefined,
    routes: () => undefined,
    app: options,
  };
}

/** The value of an environment variable, such as a password that no task file should hold. */
export function fromEnv(name: string): string {
  const value = process.env[name];
  if (!value)
    throw new PruefstandError(
      'BAD_TASK',
      `the environment variable ${name} is not set`,
      `Give it as in: ${name}=… npx pruefstand run`,
    );
  return value;
}
