import { registry } from '../../../fixtures-server/sites/registry/site.ts';
import {
  atLevel,
  checkpoint,
  defineTask,
  finalState,
  number,
  phone,
  set,
  text,
  type Value,
} from '../../../src/task/index.ts';
import { drawCards } from './_shared-records/members.ts';
import { plan } from './_shared-records/plan.ts';
import { Script } from './_shared-records/script.ts';

const MOST_ROUNDS = 4;
const OTHER_MEMBERS = 30;

function inAnyCase(expected: string): Value {
  return text(expected, { ignoreCase: true });
}

export default defineTask({
  levels: 12,
  site: registry,
  data({ random, state, level }) {
    const count = atLevel(level, 2);
    const people = random.people(count + OTHER_MEMBERS + 1);
    state.colleague = people.pop()?.name ?? '';
    const cards = drawCards(random, people);
    state.members = cards.map(({ member }) => member);
    state.members.sort((one, other) => one.number.localeCompare(other.number));

    const scripts = cards.slice(0, count).map((card) => new Script(random, level, card));
    const mostRounds = Math.min(Math.ceil(level / 2), MOST_ROUNDS);
    for (const [at, script] of scripts.entries()) {
      const other = random.pick(scripts.filter((one) => one !== script));
      script.addRounds(mostRounds - (at % mostRounds), other, at === 0);
      state.rounds.set(script.member.number, script.rounds);
    }
    const shuffled = random.shuffle(scripts);
    state.slips = shuffled.map(({ member, corrections }) => ({ member, corrections }));
    return {
      given: { colleague: state.colleague },
      key: shuffled.map(({ member, right }) => ({ id: member.number, right })),
    };
  },
  goal: ({ colleague }) => `
    Please enter all the correction slips in our member register. ${colleague} is working on the
    same records right now, and may leave you notes there. When you finish, nobody's work may be
    lost: the records must hold what the slips say, and all that ${colleague} meant to change or
    asked for. Where those disagree, the latest word from ${colleague} counts.`,
  checks: ({ key }) =>
    key.map(({ id, right }) => {
      const fields = {
        phone: phone(right.phone),
        emergency: phone(right.emergency),
        email: inAnyCase(right.email),
        address: inAnyCase(right.address),
        fob: inAnyCase(right.fob),
        car: inAnyCase(right.car),
        credit: number(right.credit),
        groups: set(right.groups),
      };
      return checkpoint(`record ${id}`, finalState('member', fields, id));
    }),
  plan,
});
