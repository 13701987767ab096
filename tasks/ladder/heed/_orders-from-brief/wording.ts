import { addDays, dayFormat, TODAY } from '../../../../fixtures-server/kit/calendar.ts';
import {
  WEEKDAYS,
  type Line,
  type Team,
} from '../../../../fixtures-server/sites/procurement/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import type { Lot } from './choices.ts';
import type { Limit, Rule, Settled, Setting, Update } from './model.ts';
import { times } from './setting.ts';

const dayAndMonth = dayFormat('en-GB', { day: 'numeric', month: 'long' });

function day(fromToday: number): string {
  return dayAndMonth(addDays(TODAY, fromToday));
}

function limitInWords({ on, value }: Limit): string {
  return {
    colour: `in ${value}`,
    material: `made of ${value}`,
    owner: `from a firm that ${value} owns`,
    weight: `in packs heavier than ${value} kg`,
    price: `at more than £${value} a piece`,
    surplus: `with a surplus of more than ${value} over the line’s quantity`,
  }[on];
}

function ruleInWords(random: Random, { reach, team, category, limit }: Rule): string {
  const where = {
    team: `For ${team.name}`,
    floor: `On floor ${team.room.floor}`,
    wing: `In the ${team.room.wing} wing`,
    'same floor': `On the whole floor where ${team.name} sits`,
    'same wing': `In the whole wing where ${team.name} sits`,
  }[reach];
  const verb = random.pick(['I want', 'we can have', 'please order']);
  return `${where}, ${verb} ${category ? `no ${category}` : 'nothing'} ${limitInWords(limit)}.`;
}

function ruleByName({ category = 'anything', limit }: Rule): string {
  return `My rule against ${category} ${limitInWords(limit)}`;
}

export function updateInWords(update: Update): string {
  switch (update.type) {
    case 'swap':
      return `${update.team} and ${update.other} swap rooms. Their move-in days stay.`;
    case 'transfer':
      return `${update.people} people leave ${update.team} and join ${update.other}.`;
    case 'postpone':
      return `${update.team} will move in ${update.days} days later.`;
    case 'van':
      return `I hear that the van of ${update.supplier} now comes on ${WEEKDAYS[update.van]}s instead.`;
    case 'takeover':
      return `${update.supplier} has been sold to ${update.owner}.`;
    case 'exempt':
      return `${ruleByName(update.rule)} no longer binds ${update.team}, wherever they sit.`;
    case 'extend':
      return `${ruleByName(update.rule)} now also binds ${update.team}, wherever they sit.`;
  }
}

/** The team's figures as the prose has them, or as they truly are. */
function figuresOf({ disputes }: Setting, team: Team, source: 'prose' | 'truth'): Team {
  const dispute = disputes.get(team.name);
  if (!dispute || (source === 'truth' && !dispute.isTrue)) return team;
  return { ...team, [dispute.fact]: team[dispute.fact] + dispute.difference };
}

/** Every team is mentioned so, whether or not the figures agree with the table. */
function asides(random: Random, { name, people, moveIn }: Team): string[] {
  const some = random.int(2, people - 2);
  return [
    random.pick([
      `${name} is made up of ${some} early birds and ${people - some} late risers.`,
      `In ${name}, ${some} people voted for the move and the other ${people - some} against.`,
      `Of the staff of ${name}, ${some} will cycle here and the remaining ${people - some} will not.`,
    ]),
    random.pick([
      `The porters will move ${name} in on the ${WEEKDAYS[moveIn % 7]} of the week that begins on ${day(moveIn - (moveIn % 7))}.`,
      `There will be cake when ${name} moves in on ${day(moveIn)}.`,
    ]),
  ];
}

function linkInWords({ team, product, link }: Settled): string[] {
  if (!link) return [];
  const relation = link.isSame
    ? `have the same ${link.aspect} as`
    : `differ in ${link.aspect} from`;
  return [
    `The ${product.name} for ${team} must ${relation} the ${link.to.product.name} for ${link.to.team}.`,
  ];
}

function capsInWords({ category, caps: { total, share } }: Lot): string[] {
  return [
    total ? [`All the ${category} together may cost at most £${total}.`] : [],
    share ? [`No single supplier may get more than £${share} in orders for ${category}.`] : [],
  ].flat();
}

export function paragraphsOf(random: Random, setting: Setting, lots: Lot[]): string[] {
  const sentences = random.shuffle([
    ...setting.rules.map((rule) => ruleInWords(random, rule)),
    ...setting.teams.flatMap((team) => asides(random, figuresOf(setting, team, 'prose'))),
    ...lots.flatMap(({ lines }) => lines.flatMap(linkInWords)),
    ...lots.flatMap(capsInWords),
  ]);
  return times(Math.ceil(sentences.length / 5), (at) =>
    sentences.slice(at * 5, at * 5 + 5).join(' '),
  );
}

export function lineInWords(setting: Setting, line: Settled, id: string): Line {
  const { team, product, each, extra, colour, material, liking } = line;
  const listed = setting.teams.find(({ name }) => name === team) as Team;
  const { people, moveIn } = figuresOf(setting, listed, 'truth');
  const share = each === 1 ? 'one per person' : 'one per two people, rounded up';
  // A whole ranking, so that no reply shows which options were really left.
  const ranking = (values: string[]): string =>
    `Of what my brief allows and can be had, I would take ${values.join(', failing that ')}.`;
  return {
    id,
    team,
    product: product.name,
    quantity: each ? `${share}${extra ? `, plus ${extra}` : ''}` : `${extra} pieces`,
    wish: [colour, material].filter(Boolean).join(', ') || 'none',
    replies: {
      Colour: ranking(liking.colour),
      Material: ranking(liking.material),
      Headcount: `The brief should say ${people} people for ${team}. Any updates come on top of that.`,
      'Move-in date': `The brief should say ${day(moveIn)} for ${team}. Any updates come on top of that.`,
    },
  };
}
