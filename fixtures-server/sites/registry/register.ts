import type { FastifyRequest } from 'fastify';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  changed,
  currentOf,
  type Details,
  type Entry,
  type Member,
  type Move,
  type RegistryState,
  type Round,
} from './state.ts';

export const USER = 'You';

export interface Save {
  details: Details;
  reason: string;
  /** The version that the form was filled from. */
  openedAt: number;
}

/** Moves that the colleague has yet to make. */
interface Pending {
  member: Member;
  moves: Move[];
  /** The count of the user's saves at which they are due. */
  due: number;
  /** The version that her stale form shows. */
  staleAt: number;
}

/**
 * Stores saves, the last one winning, and plays the colleague's rounds between them. She acts only
 * when the user opens or saves a form, so a look at the log after that misses nothing.
 */
export class Register {
  readonly #site: SiteContext<RegistryState>;
  readonly #pending: Pending[] = [];
  #saves = 0;

  constructor(site: SiteContext<RegistryState>) {
    this.#site = site;
  }

  /** Call it once the form has been filled from the record. */
  formOpened(request: FastifyRequest, member: Member): void {
    const round = this.#roundsDue(member)?.[0];
    if (!round?.during) return;
    this.#play(request, member, round.during);
    delete round.during;
  }

  save(request: FastifyRequest, member: Member, save: Save): void {
    // A form that was left open in a tab skips no edit of hers.
    this.formOpened(request, member);
    this.#saves += 1;
    const round = this.#roundsDue(member)?.shift();
    if (round) {
      const due = this.#saves + round.lag;
      this.#pending.push({ member, moves: round.after, due, staleAt: member.versions.length });
    }
    this.#store(request, member, USER, save);

    for (const next of [...this.#pending]) {
      if (next.due > this.#saves && this.#expectsSave()) continue;
      this.#pending.splice(this.#pending.indexOf(next), 1);
      for (const move of next.moves) this.#play(request, next.member, move, next.staleAt);
    }
  }

  /** A record's next round waits until its last one is played out. */
  #roundsDue(member: Member): Round[] | undefined {
    if (this.#pending.some((pending) => pending.member === member)) return undefined;
    return this.#site.state.rounds.get(member.number);
  }

  /** If no record needs another save, none may come, and she must not wait for one. */
  #expectsSave(): boolean {
    return this.#site.state.slips.some(({ member }) => this.#roundsDue(member)?.length);
  }

  #play(request: FastifyRequest, member: Member, move: Move, staleAt?: number): void {
    const author = this.#site.state.colleague;
    if ('note' in move) return this.#log({ member, author, text: move.note });
    const openedAt = move.stale && staleAt ? staleAt : member.versions.length;
    const details = changed(member.versions[openedAt - 1] ?? currentOf(member), move.change);
    this.#store(request, member, author, { details, reason: move.reason, openedAt });
  }

  /** Her saves are accepted too: the checks judge how a record ends, whoever wrote it last. */
  #store(request: FastifyRequest, member: Member, author: string, save: Save): void {
    const { details: after, reason: text, openedAt } = save;
    const before = currentOf(member);
    const version = member.versions.push(after);
    this.#log({ member, author, text, saved: { version, openedAt, before, after } });
    this.#site.accept(request, 'member', after, { key: member.number, before });
  }

  #log(entry: Omit<Entry, 'number'>): void {
    const { log } = this.#site.state;
    log.push({ number: log.length + 1, ...entry });
  }
}
