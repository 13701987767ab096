const SECRET_NAME = /(?:^|[_-])(?:(?:API)?KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)(?:$|[_-])/i;
const SHORTEST_SECRET = 8;
const LOOKS_SECRET =
  /\b(?:sk-[\w-]{16,}|(?<=Bearer )[\w.~+/=-]{12,})|(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)/g;
const NAMED_VALUE = /([\w-]+)(?:=|(?<=--[\w-]+)\s+)["']?([^\s"']+)/g;

export type Redact = (text: string) => string;

/** Hides the values of variables and flags that are named like keys, and whatever looks like one. */
export function redactor(env: NodeJS.ProcessEnv, command = ''): Redact {
  const inCommand = [...command.matchAll(NAMED_VALUE)].map(([, name, value]) => [name, value]);
  const secrets = [...Object.entries(env), ...inCommand]
    .flatMap(([name = '', value = '']) =>
      SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET && !value.startsWith('$')
        ? [value]
        : [],
    )
    .sort((one, other) => other.length - one.length);
  return (text) =>
    secrets
      .reduce((left, secret) => left.replaceAll(secret, '[redacted]'), text)
      .replace(LOOKS_SECRET, '[redacted]');
}

/** A replacer or reviver for JSON that redacts every string. */
export function inEveryString(redact: Redact): (key: string, value: unknown) => unknown {
  return (_key, value) => (typeof value === 'string' ? redact(value) : value);
}
