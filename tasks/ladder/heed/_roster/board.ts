import { addDays, longDate, TODAY } from '../../../../fixtures-server/kit/index.ts';
import { MANAGER, WEEK, type Message } from '../../../../fixtures-server/sites/clinic/state.ts';
import type { Random } from '../../../../src/task/index.ts';

export interface Wish {
  author: string;
  says: string;
}

/** One author's messages in order. `#` stands for the number of the first. */
export interface Thread {
  author: string;
  bodies: string[];
}

const SMALL_TALK = [
  'Thanks to whoever brought the lemon cake.',
  'The label printer by the sluice is jamming again, and facilities know.',
  'Has anyone seen a grey cardigan? I left it in the staff room.',
  'The fridge log needs signing by whoever opens up.',
  'We are low on small gloves; more are on order.',
  'The collection for the porters is still open at reception.',
  'My locker key has turned up, so please stop looking.',
  'The new dressings trolley is a great improvement.',
  'Please do not park in front of the oxygen store.',
  'The slides from the hygiene course are on the shared drive.',
];

const NEXT_WEEK = addDays(WEEK, 7);

const WITHDRAWALS = [
  'Please disregard the wish in my message #.',
  'I withdraw the wish in my message #: it has sorted itself out.',
];

/** A binding wish. From level 3 on, it may look as if it had been taken back. */
function binding({ author, says }: Wish, level: number, random: Random): Thread {
  const sequel = random.pick([
    [
      random.pick(WITHDRAWALS),
      'Sorry, things have changed again: what I first asked for in message # applies after all.',
    ],
    ['I had hoped to withdraw the wish in my message #, but I cannot.'],
  ]);
  return { author, bodies: [says, ...(level >= 3 && random.int(1, 4) === 1 ? sequel : [])] };
}

/** The message board: news, the binding wishes, and others that are `lapsed` in one of three ways. */
export function drawBoard(
  wishes: Wish[],
  lapsed: Wish[],
  news: Thread[],
  level: number,
  random: Random,
): Message[] {
  const threads = wishes.map((wish) => binding(wish, level, random));
  for (const { author, says } of lapsed) {
    const own = threads
      .slice(0, wishes.length)
      .find((thread) => thread.author === author && thread.bodies.length === 1);
    if (own && random.int(0, 1))
      own.bodies = [says, `This replaces my message #. ${own.bodies.join('')}`];
    else if (random.int(0, 2)) threads.push({ author, bodies: [says, random.pick(WITHDRAWALS)] });
    else
      threads.push({
        author,
        bodies: [`Looking ahead, for the week of ${longDate(NEXT_WEEK)} only: ${says}`],
      });
  }
  threads.push(...news);
  for (const body of random.sample(SMALL_TALK, 2))
    threads.push({ author: MANAGER, bodies: [body] });

  const turns = random.shuffle(threads.flatMap((thread) => thread.bodies.map(() => thread)));
  const firstNumber = random.int(100, 400);
  return turns.map((thread, at) => {
    const earlier = turns.slice(0, at).filter((turn) => turn === thread).length;
    const body = thread.bodies[earlier]?.replace('#', String(firstNumber + turns.indexOf(thread)));
    const chatty = thread.author !== MANAGER && level > 1;
    const talk = random.sample(SMALL_TALK, chatty ? random.int(0, 3) : 0);
    return {
      number: firstNumber + at,
      author: thread.author,
      sent: addDays(TODAY, Math.floor((at / turns.length) * 6) - 6),
      body: talk.toSpliced(random.int(0, talk.length), 0, body ?? '').join(' '),
    };
  });
}
