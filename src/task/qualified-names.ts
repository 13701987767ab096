// A task's sites may use the same names for their writes and origins. These are the names that tell
// them apart, in checks, in faults and in the record.

type Sites = readonly { name: string }[];

/** `order` in a task with one site, and `shop/order` in one with several. */
export function writeName(sites: Sites, site: string, write: string): string {
  return sites.length > 1 ? `${site}/${write}` : write;
}

/** The first site's origins keep their names. Another's are `bank` for its main one, and `bank/cards`. */
export function originName([first]: Sites, site: string, origin: string): string {
  if (site === first?.name) return origin;
  return origin === 'main' ? site : `${site}/${origin}`;
}
