import type { Descriptor, RowOptions } from './descriptor.ts';

const PLACEHOLDER = /__([A-Z\d]+(?:_[A-Z\d]+)*)__/g;

export function plainName(name: string): string {
  return name.replace(/^__(.+)__$/, '$1').toLowerCase();
}

export function addressOf(name: string, sites: RowOptions['sites'] = {}): string | undefined {
  return Object.entries(sites).find(([given]) => plainName(given) === plainName(name))?.[1];
}

export function sitesIn(texts: readonly string[]): string[] {
  return texts.flatMap((text) => text.match(PLACEHOLDER) ?? []).map(plainName);
}

/** A placeholder that no site is given for stays. */
export function withSites(text: string, sites: RowOptions['sites']): string {
  return text.replace(
    PLACEHOLDER,
    (placeholder) => addressOf(placeholder, sites)?.replace(/\/+$/, '') ?? placeholder,
  );
}

export function tabsOf({ url, furtherTabs = [] }: Descriptor): string[] {
  return [url ?? '', ...furtherTabs];
}

/** The sites whose address must be given before the task can start. */
export function unknownSites({ url, furtherTabs = [], sites = [] }: Descriptor): string[] {
  return url === null
    ? sites
    : sitesIn([url, ...furtherTabs].map((tab) => /^__\w+__/.exec(tab)?.[0] ?? ''));
}
