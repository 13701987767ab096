import type { Plan } from '../../../../src/task/index.ts';

type Row = Record<string, string>;
type Browsing = Pick<Plan<unknown>, 'step' | 'read'>;

/** What the plan has learnt about one record. Fields go by their labels in lower case. */
interface Notes {
  /** The record as it was first seen. */
  first?: Row;
  /** A field without a value is to be as it first was. */
  texts: Map<string, string | undefined>;
  groups: Map<string, boolean>;
  credit: number;
  refund: number;
  payment: number;
}

/** The rows of a paged table, as far as the page on which `isEnough` holds for one. */
async function readPages(
  { step, read }: Browsing,
  name: string,
  isEnough: (row: Row) => boolean = () => false,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = 2; ; page += 1) {
    rows.push(...(await read.table({ role: 'table', name })));
    if (rows.some(isEnough) || !(await read.has({ role: 'link', name: 'Next' }))) return rows;
    await step.follow('Next', { text: `Page ${page} of` });
  }
}

/** Takes in a line of a slip, a reason or a note. */
function learn(notes: Notes, words: string, differences = ''): void {
  const pounds = Number(/£(\d+)/.exec(words)?.[1]);
  const [, verb, group] = /^(Joins|Leaves) (\w+)/.exec(words) ?? [];
  const [, stated, value] =
    /the (.+) should be (.+)\. Could/.exec(words) ?? /^([\w ]+): (.+)/.exec(words) ?? [];
  const [, renewed] = /^New (.+),/.exec(words) ?? [];
  const [, kept] = /^Keeps the old (.+) after all/.exec(words) ?? [];

  if (words.startsWith('Credit')) notes.credit += notes.refund = pounds;
  else if (words.startsWith('Payment')) notes.credit += notes.payment = pounds;
  else if (words.startsWith('Charged')) notes.credit -= pounds;
  else if (words.includes('bounced')) notes.credit -= notes.payment;
  else if (words.startsWith('The refund')) notes.credit -= notes.refund;
  else if (group) notes.groups.set(group, verb === 'Joins');
  else if (stated) notes.texts.set(stated.toLowerCase(), value);
  else if (kept) notes.texts.set(kept, undefined);
  else if (renewed)
    notes.texts.set(renewed, new RegExp(`${renewed}: [^;]+ → ([^;]+)`, 'i').exec(differences)?.[1]);
}

async function correct({ step, read }: Browsing, number: string, notes: Notes): Promise<void> {
  await step.fill('Name or member number', number);
  await step.click('Find', { title: new RegExp(number) });
  const rows = await read.rows({ role: 'table', name: 'On file' });
  const now: Row = Object.fromEntries(
    rows.map(([label = '', value = '']) => [label.toLowerCase(), value]),
  );
  const first = (notes.first ??= now);
  const credit = Number(first.credit?.slice(1)) + notes.credit;
  const texts = [...notes.texts]
    .map(([label, value]) => [label, value ?? first[label] ?? ''] as const)
    .filter(([label, value]) => now[label] !== value);
  if (now.credit !== `£${credit}`) texts.push(['credit', String(credit)]);
  const groups = [...notes.groups].filter(([group, isIn]) => now.groups?.includes(group) !== isIn);
  if (texts.length + groups.length === 0) return;

  await step.follow('Edit', { visible: { role: 'button', name: 'Save' } });
  for (const [label, value] of texts) await step.fill(label, value);
  for (const [group, isIn] of groups) await step.check(group, isIn);
  await step.click('Save', { text: 'Your changes were saved' });
}

/** Enters the slips, then repairs each record that the log names, until the log has no news. */
export async function plan(browsing: Plan<{ colleague: string }>): Promise<void> {
  const records = new Map<string, Notes>();
  const due = new Map<string, Notes>();
  function notesOn(words = ''): Notes {
    const number = /M\d{4}/.exec(words)?.[0] ?? '';
    const blank: Notes = { texts: new Map(), groups: new Map(), credit: 0, refund: 0, payment: 0 };
    const notes = records.get(number) ?? blank;
    for (const known of [records, due]) known.set(number, notes);
    return notes;
  }

  for (const slip of await readPages(browsing, 'Slips'))
    for (const line of slip.Corrections?.split('; ') ?? []) learn(notesOn(slip.Member), line);

  let seen = 0;
  const isOld = (entry: Row): boolean => Number(entry['No.']) <= seen;
  while (due.size > 0) {
    for (const [number, notes] of due) await correct(browsing, number, notes);
    due.clear();
    await browsing.step.follow('Activity', { text: 'Latest activity' });
    const entries = await readPages(browsing, 'Saves and notes', isOld);
    for (const entry of entries.toReversed()) {
      if (isOld(entry) || entry.By !== browsing.given.colleague) continue;
      const [notes, words = ''] = [notesOn(entry.Member), entry['Reason or note']];
      learn(notes, words, entry.Differences);
      if (words.includes('belongs to')) notesOn(words).credit += notes.refund;
    }
    seen = Number(entries[0]?.['No.']);
  }
}
