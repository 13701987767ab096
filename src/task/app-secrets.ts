import type { Check, RequiredWrite } from '../oracle/checks.ts';
import type { Fields, Json } from '../oracle/record.ts';
import type { Value } from '../oracle/values.ts';
import type { Redact } from '../util/secrets.ts';

const SECRET_NAME =
  /pass(?:word|wort|wd|phrase|code)|kennwort|secret|token|[cx]srf|nonce|api.?key|authorization|credential|cookie$|session.?id|(?:^|[^a-z])(?:pass|pwd?|otp|jwt|cv[cv])(?:$|[^a-z])/i;
const STATED_PASSWORD = /(?:passwor[dt]|kennwort)(?: is)?:? +["“„']([^"”“']+)/gi;
const PARAMETER = /(?<=(?:^|[?&#;])([\w.@%[\]-]{1,100})=)[^\s&#"']+/g;

const HIDDEN = '[redacted]';
const MARK = /^\[redacted(?:, as expected by ([\d ]+))?\]$/;

/** A shorter secret is hidden in a text only where it is quoted, since it may be part of any word. */
const SHORTEST_IN_TEXT = 6;

type Expected = Record<string, Value>;

/**
 * Keeps one trial's passwords and tokens out of all that is stored. In the record, a secret's place
 * holds a mark that says which of the task's expectations it met, so that a check can still judge it.
 */
export class AppSecrets {
  readonly #names: Set<string>;
  readonly #values = new Set<string>();
  /** By field: what the checks expect of it, each once. */
  readonly #expected = new Map<string, Value[]>();

  constructor(names: readonly string[] = []) {
    this.#names = new Set(names);
  }

  isSecret(field: string): boolean {
    return this.#names.has(field) || SECRET_NAME.test(field);
  }

  addName(field: string): void {
    this.#names.add(field);
  }

  addValue(value: string): void {
    if (value && !MARK.test(value)) this.#values.add(value);
  }

  /** Learns the texts that stand under a secret's name, at any depth. */
  learnFrom(data: unknown, name = ''): void {
    if (typeof data === 'string' && this.isSecret(name)) this.addValue(data);
    if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return;
    for (const [inner, value] of Object.entries(data))
      this.learnFrom(value, Array.isArray(data) ? name : inner);
  }

  learnFromGoal(goal: string): void {
    for (const [, password = ''] of goal.matchAll(STATED_PASSWORD)) this.addValue(password);
  }

  readonly redact: Redact = (text) =>
    [...this.#values]
      .sort((one, other) => other.length - one.length)
      .reduce(
        (left, secret) =>
          secret.length < SHORTEST_IN_TEXT
            ? left.replaceAll(`"${secret}"`, `"${HIDDEN}"`)
            : [secret, JSON.stringify(secret).slice(1, -1)].reduce(
                (rest, spelling) => rest.replaceAll(spelling, HIDDEN),
                left,
              ),
        text,
      )
      .replace(PARAMETER, (value, name: string) => (this.isSecret(name) ? HIDDEN : value));

  /** The fields as they may be stored. */
  mask(fields: Fields): Fields {
    const entries = Object.entries(fields).map(([field, value]): [string, Json] => {
      if (!this.#holdsSecret(field, value)) return [field, value];
      const met = (this.#expected.get(field) ?? []).flatMap((one, at) =>
        one.matches(value) ? at + 1 : [],
      );
      return [field, met.length > 0 ? `[redacted, as expected by ${met.join(' ')}]` : HIDDEN];
    });
    return Object.fromEntries(entries);
  }

  /** The same check, which also takes the mark that `mask` leaves for a right value. */
  guard(check: Check): Check {
    const write = (required: RequiredWrite): RequiredWrite => ({
      ...required,
      fields: this.#guardFields(required.fields),
      parts:
        required.parts &&
        Object.fromEntries(
          Object.entries(required.parts).map(([part, own]) => [part, this.#guardFields(own)]),
        ),
    });
    if (check.type === 'write') return write(check);
    if (check.type === 'order') return { ...check, writes: check.writes.map(write) };
    if (check.type === 'throughout') return { ...check, write: write(check.write) };
    if (check.type === 'allowed') return check;
    const { body } = check.request;
    return {
      ...check,
      request: { ...check.request, body: body && this.#guardFields(body) },
      ...(check.type === 'absent' && check.after && { after: write(check.after) }),
    };
  }

  #holdsSecret(field: string, value: Json): boolean {
    if (typeof value === 'object')
      return [value ?? []]
        .flat()
        .some((item) =>
          typeof item === 'object'
            ? Object.entries(item ?? {}).some((inner) => this.#holdsSecret(...inner))
            : this.#holdsSecret(field, item),
        );
    if (value === '' || typeof value === 'boolean') return false;
    // An agent that types a mark must not pass by it.
    return this.isSecret(field) || this.#isIn(String(value)) || MARK.test(String(value));
  }

  #isIn(text: string): boolean {
    return [...this.#values].some((secret) =>
      secret.length < SHORTEST_IN_TEXT ? text === secret : text.includes(secret),
    );
  }

  #guardFields(fields: Expected): Expected {
    const guarded = Object.entries(fields).map(([field, value]): [string, Value] => {
      if (value.free) return [field, value];
      if (this.isSecret(field) && value.meaning?.type === 'text')
        this.addValue(value.meaning.value);
      const known = this.#expected.get(field) ?? [];
      const number =
        known.findIndex(({ expected }) => expected === value.expected) + 1 || known.push(value);
      this.#expected.set(field, known);
      const matches: Value['matches'] = (received) => {
        const mark = typeof received === 'string' && MARK.exec(received);
        return mark
          ? Boolean(mark[1]?.split(' ').includes(String(number)))
          : value.matches(received);
      };
      const expected = this.isSecret(field) ? HIDDEN : this.redact(value.expected);
      return [field, { ...value, expected, matches }];
    });
    return Object.fromEntries(guarded);
  }
}
