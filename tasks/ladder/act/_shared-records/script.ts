import {
  changed,
  GROUPS,
  LABELS,
  TEXT_FIELDS,
  type Change,
  type Details,
  type Edit,
  type Member,
  type Move,
  type Round,
  type TextField,
} from '../../../../fixtures-server/sites/registry/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { distinctNumbers, type Card } from './members.ts';

/** The first level with each complication. */
const FROM = { staleForm: 2, refund: 2, secondField: 3, news: 3, group: 4, transfer: 5 };
const LONGEST_LAG = 6;

/** The fields with too many values to guess. */
const ANCHORS: TextField[] = ['phone', 'emergency', 'email', 'address'];

/**
 * One record's slip, and the colleague's rounds on it.
 *
 * Every route must meet every round, or the right end would depend on the route. So the slip
 * corrects an anchor field that the colleague never sets, and each round but the last ends by making
 * that field wrong again: she saves over it by accident, or gives a new value in a note.
 */
export class Script {
  readonly member: Member;
  readonly corrections: string[] = [];
  readonly rounds: Round[] = [];
  /** The record with all that anyone has meant so far. */
  right: Details;

  readonly #random: Random;
  readonly #level: number;
  readonly #fresh: Card['fresh'];
  readonly #pounds: () => number;
  readonly #anchor: TextField;
  /** Each of these is used once, so that no word of hers can be read in two ways. */
  readonly #fields: TextField[];
  readonly #groups: string[];
  #second?: TextField;
  #refund?: number;
  #payment?: number;

  constructor(random: Random, level: number, { member, fresh }: Card) {
    this.member = member;
    this.right = member.versions[0];
    this.#random = random;
    this.#level = level;
    this.#fresh = fresh;
    this.#pounds = distinctNumbers(random, 5, 45);
    this.#anchor = random.pick(ANCHORS);
    this.#fields = random.shuffle(TEXT_FIELDS.filter((field) => field !== this.#anchor));
    this.#groups = random.shuffle(GROUPS);
    this.#writeSlip();
  }

  /** `other` is the record to which this one's refund may turn out to belong. */
  addRounds(count: number, other: Script, alwaysCollides: boolean): void {
    const level = this.#level;
    for (let left = count; left > 0; left -= 1) {
      const collides = level >= FROM.staleForm && (alwaysCollides || this.#chance(40 + 4 * level));
      const during = collides ? this.#edit() : undefined;
      const after: Move[] = [];
      if (left > 1) after.push(this.#chance(60) ? { ...this.#edit(), stale: true } : this.#amend());
      else if (!collides) after.push(this.#edit());
      if (level >= FROM.news && this.#chance(30 + 5 * level)) after.push(this.#news(other));
      const lag = this.#random.int(level >= FROM.news ? 1 : 0, Math.min(level, LONGEST_LAG));
      this.rounds.push({ during, after, lag });
    }
  }

  #chance(percent: number): boolean {
    return this.#random.int(1, 100) <= percent;
  }

  #mean(change: Change): Change {
    this.right = changed(this.right, change);
    return change;
  }

  #renew(field: TextField): string {
    this.#mean({ field, value: this.#fresh(field) });
    return this.right[field];
  }

  #writeSlip(): void {
    if (this.#level >= FROM.secondField) this.#second = this.#fields.pop();
    const lines = [this.#anchor, this.#second].flatMap((field) =>
      field ? `${LABELS[field]}: ${this.#renew(field)}` : [],
    );
    // Shuffled, so that the order does not tell which field is the anchor.
    this.corrections.push(...this.#random.shuffle(lines));
    if (this.#level >= FROM.refund) {
      this.#refund = this.#pounds();
      this.#mean({ credit: this.#refund });
      this.corrections.push(`Credit: add a refund of £${this.#refund}`);
    }
    const group = this.#level >= FROM.group && this.#groups.pop();
    if (group) this.corrections.push(this.#switchGroup(group).reason);
  }

  #switchGroup(group: string): Edit {
    const joins = !this.right.groups.includes(group);
    return {
      reason: `${joins ? 'Joins' : 'Leaves'} ${group}`,
      change: this.#mean({ group, joins }),
    };
  }

  #set(field: TextField, reason: string, value = this.#fresh(field)): Edit {
    return { reason, change: this.#mean({ field, value }) };
  }

  #edit(): Edit {
    const kind = this.#random.pick(['field', 'field', 'group', 'payment', 'charge']);
    const field = kind === 'field' && this.#fields.pop();
    if (field) return this.#set(field, `New ${nameOf(field)}, given at the desk`);
    const group = kind === 'group' && this.#groups.pop();
    if (group) return this.#switchGroup(group);
    const pounds = this.#pounds();
    if (kind === 'charge')
      return { reason: `Charged £${pounds} for a locker`, change: this.#mean({ credit: -pounds }) };
    this.#payment = pounds;
    return { reason: `Payment of £${pounds} received`, change: this.#mean({ credit: pounds }) };
  }

  #amend(): Move {
    const [name, value] = [nameOf(this.#anchor), this.#renew(this.#anchor)];
    return { note: `Rang just now: the ${name} should be ${value}. Could you enter that?` };
  }

  #news(other: Script): Move {
    const [second, refund, payment] = [this.#second, this.#refund, this.#payment];
    const kind = this.#random.pick(['second', 'second', 'refund', 'payment']);
    if (kind === 'payment' && payment) {
      this.#payment = undefined;
      this.#mean({ credit: -payment });
      return { note: 'The last payment that I took has bounced. Please take it off again.' };
    }
    if (kind === 'refund' && refund) return this.#recall(refund, other);
    if (second) return this.#overrule(second);
    const name = nameOf(this.#random.pick(TEXT_FIELDS));
    return { note: `Asked how to report a new ${name}, but has none yet.` };
  }

  #recall(refund: number, other: Script): Move {
    this.#refund = undefined;
    this.#mean({ credit: -refund });
    if (this.#level < FROM.transfer)
      return { note: 'The refund on the slip went out in cash, so it must not be in the credit.' };
    other.#mean({ credit: refund });
    const { number, name } = other.member;
    return {
      note: `The refund on the slip belongs to ${number} ${name} instead. Please see to it.`,
    };
  }

  /** Her deliberate return to the old value looks just like a stale save, but for its reason. */
  #overrule(field: TextField): Move {
    this.#second = undefined;
    const [name, old] = [nameOf(field), this.member.versions[0][field]];
    const way = this.#random.pick(['replaces', 'reverts', 'asks']);
    if (way === 'replaces') return this.#set(field, `New ${name}, given at the desk`);
    const edit = this.#set(field, `Keeps the old ${name} after all`, old);
    return way === 'reverts'
      ? edit
      : { note: `${edit.reason}, whatever the slip says. Over to you.` };
  }
}

function nameOf(field: TextField): string {
  return LABELS[field].toLowerCase();
}
