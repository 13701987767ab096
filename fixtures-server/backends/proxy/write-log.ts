import type { FastifyRequest } from 'fastify';
import type { Fields } from '../../../src/oracle/record.ts';
import type { AppSecrets } from '../../../src/task/app-secrets.ts';
import type { AppReply, WriteDeclaration } from '../../../src/task/proxy-site.ts';
import { literal, propertyName } from '../../../src/util/source-text.ts';
import type { BackendContext } from '../backend.ts';
import { acceptanceAfterReturn, acceptanceOf, SIGN_IN, type Acceptance } from './acceptance.ts';
import { suggestDeclaration, type Candidate } from './declarations.ts';
import { flatten } from './read-body.ts';

/** The name of a write that the app accepted, and that no declaration fits. */
export const UNDECLARED = 'undeclared write';

export type Replied = Omit<AppReply, 'looksAccepted'>;

/** A request that may have written, with the reply and what the default rule made of it. */
export interface Seen {
  candidate: Candidate;
  reply: Replied;
  acceptance: Acceptance;
}

/** A write whose redirect leads back to its form. Many apps refuse in this way, and many save in it. */
interface Returning {
  path: string;
  candidate: Candidate;
  decide: (acceptance: Acceptance) => void;
}

function pathOf(url = ''): string | undefined {
  return url && URL.canParse(url, 'http://app') ? new URL(url, 'http://app').pathname : undefined;
}

function chosenFields(
  { fields }: WriteDeclaration,
  { request }: Candidate,
  reply: AppReply,
): Fields {
  if (typeof fields === 'function')
    return flatten(JSON.parse(JSON.stringify(fields(request, reply))) as Fields);
  return Object.fromEntries(
    Object.entries(request.fields).filter(([name]) => fields?.includes(name) ?? true),
  );
}

/** Decides by the app's replies which writes it has accepted, and puts those into the record. */
export class WriteLog {
  readonly #context: BackendContext;
  readonly #secrets: AppSecrets;
  /** The last fields of each state, since a PATCH sends only those that change. */
  readonly #states = new Map<string, Fields>();

  readonly #onSeen: ((seen: Seen) => void) | undefined;
  #returning: Returning | undefined;

  constructor(context: BackendContext, secrets: AppSecrets, onSeen?: (seen: Seen) => void) {
    this.#context = context;
    this.#secrets = secrets;
    this.#onSeen = onSeen;
  }

  /** It throws if one of the site's own functions does. */
  add(arrived: FastifyRequest, candidate: Candidate, replied: Replied): void {
    const { request, mutation, declared } = candidate;
    const kind = declared?.write.kind ?? 'commit';
    if (kind !== 'session') this.stopWaiting();
    const acceptance = acceptanceOf({ ...replied, sent: request.fields, mutation });
    const reply = { ...replied, looksAccepted: acceptance === 'accepted' };
    const rule = declared?.write.accepted;
    if (rule) {
      const isAccepted: unknown = rule(reply, request);
      if (isAccepted instanceof Promise) throw new TypeError('accepted must not be async');
      if (isAccepted) this.#accept(arrived, candidate, reply);
      return;
    }
    const decide: Returning['decide'] = (decided) => {
      this.#onSeen?.({ candidate, reply, acceptance: decided });
      if (decided === 'accepted') this.#accept(arrived, candidate, reply);
      if (decided === 'unclear')
        this.doubt(
          candidate,
          `was answered with ${reply.status}, in a way that does not show whether the app stored it`,
        );
    };
    const path = reply.status >= 300 ? pathOf(reply.headers.location) : undefined;
    if (
      !reply.looksAccepted ||
      !path ||
      path !== pathOf(request.headers.referer) ||
      kind === 'session'
    )
      return decide(acceptance);
    this.#context.markStored(arrived, kind);
    this.#returning = { path, candidate, decide };
  }

  /** Whether a write waits for the reply to this request. */
  waitsFor({ method, url }: FastifyRequest): boolean {
    return (
      method === 'GET' && this.#returning !== undefined && this.#returning.path === pathOf(url)
    );
  }

  /** Decides the waiting write by the page that its redirect led to. */
  returned(page: Replied): void {
    const returning = this.#returning;
    this.#returning = undefined;
    returning?.decide(acceptanceAfterReturn({ ...page, sent: returning.candidate.request.fields }));
  }

  /** Where that page is never loaded, the redirect is all that we know. */
  stopWaiting(): void {
    const returning = this.#returning;
    this.#returning = undefined;
    if (!returning) return;
    const { method, path } = returning.candidate.request;
    this.#context.note(
      `${method} ${path} was sent back to its form, which nobody loaded to show whether it had an error. It counts as accepted.`,
    );
    returning.decide('accepted');
  }

  #accept(arrived: FastifyRequest, candidate: Candidate, reply: AppReply): void {
    const { request, declared } = candidate;
    if (!declared) return this.#addUndeclared(arrived, candidate);
    const { name, write, parameters } = declared;
    const chosen = chosenFields(write, candidate, reply);
    if (write.kind !== 'state')
      return this.#context.accept(arrived, name, this.#secrets.mask(chosen));
    const parts = write.key
      ? [chosen[write.key] ?? request.fields[write.key]]
      : Object.values(parameters);
    const key =
      parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join('/') ||
      undefined;
    const id = JSON.stringify([name, key]);
    const fields = { ...(request.method === 'PATCH' && this.#states.get(id)), ...chosen };
    this.#states.set(id, fields);
    this.#context.accept(arrived, name, this.#secrets.mask(fields), { key });
  }

  /** Says that a write was left out of the record, though the app may have stored it. */
  doubt({ request: { method, path }, declared }: Candidate, why: string): void {
    if (declared?.write.kind === 'session') return;
    const advice = declared ? `Give "${declared.name}" an \`accepted\` rule` : 'Declare it';
    this.#context.note(
      `${method} ${path} ${why}. It counts as not accepted. ${advice} if that is wrong.`,
    );
  }

  #addUndeclared(arrived: FastifyRequest, candidate: Candidate): void {
    const { method, path, fields } = candidate.request;
    const { name, write } = suggestDeclaration(
      candidate,
      SIGN_IN.test(path) ? 'session' : 'commit',
    );
    const line = { 'declare it as': `${propertyName(name)}: ${literal(write)}` };
    this.#context.accept(
      arrived,
      UNDECLARED,
      { ...line, ...this.#secrets.mask(fields) },
      { key: `${method} ${path}` },
    );
  }
}
