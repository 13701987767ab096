import type { IncomingHttpHeaders } from 'node:http';
import type { Fields, Json } from '../../../src/oracle/record.ts';
import { digestOf } from '../../../src/util/file-chunks.ts';
import { groupBy } from '../../../src/util/group-by.ts';
import { LIMITS } from '../../limits.ts';
import { decoded } from './upstream.ts';

export interface Body {
  fields: Fields;
  json?: Json;
  /** Set where it is no form, JSON or text, or is damaged. */
  isUnread?: true;
}

export function isObject(value: Json | undefined): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** `{ to: { city } }` gives the field `to.city`. A list of plain values stays one field. */
export function flatten(json: Json): Fields {
  function* entries(value: Json, names: string[]): Generator<[string, Json]> {
    const inner = typeof value === 'object' ? Object.entries(value ?? {}) : [];
    const isNested = isObject(value) || inner.some(([, item]) => item && typeof item === 'object');
    if (!isNested) yield [names.join('.') || 'body', value];
    else if (names.length < LIMITS.jsonDepth)
      for (const [name, item] of inner) yield* entries(item, [...names, name]);
  }
  return Object.fromEntries(entries(json, []));
}

function unread(bytes: Buffer): Body {
  return { fields: { body: digestOf([bytes]) }, isUnread: true };
}

async function valueOf(entry: FormDataEntryValue): Promise<string> {
  if (typeof entry === 'string') return entry;
  // A file field that was left empty is sent all the same.
  return entry.name || entry.size > 0 ? digestOf([Buffer.from(await entry.arrayBuffer())]) : '';
}

async function readForm(bytes: Buffer, type: string): Promise<Fields> {
  const form = await new Response(new Uint8Array(bytes), {
    headers: { 'content-type': type },
  }).formData();
  const fields = [...groupBy([...form], ([name]) => name)].map(async ([name, entries]) => {
    const values = await Promise.all(entries.map(([, entry]) => valueOf(entry)));
    return [name, values.length > 1 ? values : (values[0] ?? '')] as const;
  });
  return Object.fromEntries(await Promise.all(fields));
}

/** Reads a copy of a request's body. The app gets the bytes, whatever we make of them. */
export async function readBody(sent: Buffer, headers: IncomingHttpHeaders): Promise<Body> {
  const type = headers['content-type'] ?? '';
  const bytes = decoded(sent, headers);
  if (!bytes) return unread(sent);
  if (bytes.length === 0) return { fields: {} };
  const isMultipart = /^multipart\/form-data/i.test(type);
  if (!isMultipart && !/^$|^text\/|json|xml|graphql|urlencoded/i.test(type)) return unread(bytes);
  // Scripts send JSON under any of these types.
  const json = isMultipart ? undefined : parseJson(bytes.toString());
  if (json !== undefined && typeof json === 'object') return { fields: flatten(json), json };
  if (!isMultipart && !/urlencoded/i.test(type))
    return { fields: { body: json ?? bytes.toString() } };
  return readForm(bytes, type).then(
    (fields) => ({ fields }),
    () => unread(bytes),
  );
}
