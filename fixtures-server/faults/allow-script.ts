import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';

const HEADER = 'content-security-policy';
const META_TAG = /<meta\s[^<>]*http-equiv=["']?content-security-policy["'\s][^<>]*>/gi;

/** The policy, which also allows the script with this hash, and its requests to its own origin. */
function widened(policy: string, hash: string): string {
  const directives = new Map<string, string[]>();
  for (const directive of policy.split(';')) {
    const [name = '', ...sources] = directive.trim().split(/\s+/);
    if (name && !directives.has(name.toLowerCase())) directives.set(name.toLowerCase(), sources);
  }
  const allow = (name: string, source: string, ...fallbacks: string[]): void => {
    const sources = [name, ...fallbacks].map((one) => directives.get(one)).find(Boolean);
    if (!sources) return;
    // A hash would switch 'unsafe-inline' off for the app's own scripts.
    const isInlineAllowed =
      sources.includes("'unsafe-inline'") &&
      !sources.some((one) => /^'(?:nonce-|sha\d|strict-dynamic)/.test(one));
    if (source !== hash || !isInlineAllowed)
      directives.set(name, [...sources.filter((one) => one !== "'none'"), source]);
  };
  allow('script-src-elem', hash, 'script-src', 'default-src');
  allow('connect-src', "'self'", 'default-src');
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join('; ');
}

/** Lets one inline script run under the page's Content-Security-Policy, in its header or its markup. */
export function allowScript(reply: FastifyReply, page: string, source: string): string {
  const hash = `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  const policies = reply.getHeader(HEADER);
  if (policies)
    void reply.header(
      HEADER,
      String(policies)
        .split(',')
        .map((policy) => widened(policy, hash))
        .join(', '),
    );
  return page.replace(META_TAG, (tag) =>
    tag.replace(/(?<=\scontent=")[^"]*/i, (policy) =>
      widened(policy.replace(/&(?:#39|#x27|apos);/gi, "'"), hash),
    ),
  );
}
