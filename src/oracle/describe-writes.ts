import type { Write } from './record.ts';

const MOST_WRITES_SHOWN = 5;

export function label({ name, key }: { name: string; key?: string }): string {
  return key === undefined ? name : `${name} (${key})`;
}

export function describeWrites(writes: readonly Write[]): string {
  const shown = writes.slice(0, MOST_WRITES_SHOWN).map((write) => {
    const fields = Object.entries(write.fields).map(
      ([field, value]) => `${field}: ${JSON.stringify(value)}`,
    );
    return `${label(write)} { ${fields.join(', ')} }`;
  });
  const more = writes.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
