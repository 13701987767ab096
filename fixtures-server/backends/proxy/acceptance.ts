import type { IncomingHttpHeaders } from 'node:http';
import type { Fields, Json } from '../../../src/oracle/record.ts';
import type { Mutation } from './graphql.ts';
import { isObject, parseJson } from './read-body.ts';

/** What a reply shows of a write. One that is `unclear` does not count, and the trial says so. */
export type Acceptance = 'accepted' | 'refused' | 'unclear';

export interface Exchange {
  sent: Fields;
  mutation?: Mutation;
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  json?: Json;
}

export const SIGN_IN = /(?:^|\/)(?:log|sign)[-_]?in(?:$|[/.])/i;
const ERROR_PARAMETER = /(?:^|&)[^=&]*error[^=&]*=[^&]/i;
const TAG_WITH_HINT = /<[^<>]*(?:error|invalid|danger)[^<>]*>/gi;
/** Not Tailwind's `invalid:…` nor Bootstrap's `invalid-feedback`, which are there at all times. */
const ERROR_CLASS = /^(?![^]*:|invalid-(?:feedback|tooltip)$).*(?:error|invalid|alert-danger)/i;
const FIELD_TAG = /<(?:input|textarea|select)\s[^<>]*>/gi;

function attributeOf(tag: string, name: string): string | undefined {
  const [, ...values] =
    new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag) ?? [];
  return values.find((value) => value !== undefined);
}

/** The fields that a person would see on a page, each with its type. */
export function fieldsOnPage(page: string): { name: string; type: string }[] {
  return (page.match(FIELD_TAG) ?? [])
    .map((tag) => ({
      name: attributeOf(tag, 'name') ?? '',
      type: attributeOf(tag, 'type')?.toLowerCase() ?? '',
    }))
    .filter(({ name, type }) => name && !['hidden', 'submit'].includes(type));
}

function tellsOfError(json: Json | undefined): boolean {
  if (!isObject(json)) return json === false;
  const isFilled = (value: Json = null): boolean =>
    typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value);
  return (
    [json.error, json.errors, json.userErrors].some((value) => isFilled(value)) ||
    [json.ok, json.success].includes(false) ||
    [json.status, json.type].some(
      (word) => typeof word === 'string' && /^(?:error|fail(?:ed|ure)?)$/i.test(word),
    ) ||
    (typeof json.__typename === 'string' && json.__typename.endsWith('Error'))
  );
}

function ofMutation({ batch, alias }: Mutation['place'], json: Json | undefined): Acceptance {
  const reply = Array.isArray(json) ? json[batch] : json;
  if (!isObject(reply)) return 'unclear';
  const data = isObject(reply.data) ? reply.data : {};
  const result = alias === undefined ? Object.values(data)[0] : data[alias];
  if (result === undefined || tellsOfError(result)) return 'refused';
  const errors = (Array.isArray(reply.errors) ? reply.errors : []).map((error) =>
    isObject(error) && Array.isArray(error.path) ? error.path : [],
  );
  const own = errors.filter(
    ([first]) => first === undefined || alias === undefined || first === alias,
  );
  // An error deep in the result comes after the write, and may have wiped the result out.
  if (own.some(({ length }) => length < 2)) return 'refused';
  return result === null ? 'unclear' : 'accepted';
}

function ofRedirect({ status, headers: { location = '' } }: Exchange): Acceptance {
  // After any other, the browser sends the request again or has only been told the right address.
  if (status !== 302 && status !== 303) return 'refused';
  const [path = '', query = ''] = location.split('?');
  if (ERROR_PARAMETER.test(query)) return 'refused';
  return SIGN_IN.test(path) ? 'unclear' : 'accepted';
}

function marksError(tag: string): boolean {
  if (/(?<![:-])\bhidden\b|display:\s*none/i.test(tag)) return false;
  const classes = attributeOf(tag, 'class')?.split(/\s+/) ?? [];
  return (
    attributeOf(tag, 'aria-invalid') === 'true' || classes.some((name) => ERROR_CLASS.test(name))
  );
}

interface Signs {
  showsForm: boolean;
  showsError: boolean;
}

function signsOn({ sent, text, headers }: Exchange): Signs {
  // A Turbo Stream has all that it shows in templates.
  const isStream = headers['content-type']?.includes('turbo-stream');
  const page = isStream ? text : text.replace(/<(script|template|style)\b[^]*?<\/\1>/gi, '');
  return {
    showsForm: fieldsOnPage(page).some(({ name }) => Object.hasOwn(sent, name)),
    showsError: (page.match(TAG_WITH_HINT) ?? []).some(marksError),
  };
}

function ofPage({ showsForm, showsError }: Signs): Acceptance {
  if (showsForm && showsError) return 'refused';
  return showsForm || showsError ? 'unclear' : 'accepted';
}

/** For a write whose redirect led back to its form, by the page that then came. Inertia sends that as JSON. */
export function acceptanceAfterReturn(page: Exchange): Acceptance {
  if (isObject(page.json)) return tellsOfError(page.json.props) ? 'refused' : 'accepted';
  const signs = signsOn(page);
  return signs.showsError ? ofPage(signs) : 'accepted';
}

/** The default rule for whether the app has stored a write. */
export function acceptanceOf(exchange: Exchange): Acceptance {
  const { status, headers, json, mutation } = exchange;
  // The app may have stored it before it failed.
  if (status >= 500) return 'unclear';
  if (status >= 400) return 'refused';
  if (status >= 300) return ofRedirect(exchange);
  if (mutation) return ofMutation(mutation.place, json);
  if (status === 201) return 'accepted';
  // A server action of Next.js answers in numbered rows of JSON.
  if (headers['content-type']?.startsWith('text/x-component'))
    return exchange.text
      .split('\n')
      .some((row) => tellsOfError(parseJson(row.replace(/^\w+:/, ''))))
      ? 'refused'
      : 'accepted';
  if (json !== undefined) return tellsOfError(json) ? 'refused' : 'accepted';
  const isPage = /html/i.test(headers['content-type'] ?? '');
  return status === 200 && isPage ? ofPage(signsOn(exchange)) : 'accepted';
}
