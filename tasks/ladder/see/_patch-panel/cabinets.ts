import type { Cabinet } from '../../../../fixtures-server/sites/network/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { drawBraid } from './braid.ts';

/** More sockets make a finer braid. This many reach the floor for spacing, so sheets are added next. */
const DENSEST = { sockets: 32, cables: 28, colours: 1 };
/** A cabinet at each of the low levels. The cables that are not asked for only get in the way. */
const SPARSER = [
  { sockets: 8, cables: 3, colours: 3 },
  { sockets: 12, cables: 7, colours: 3 },
  { sockets: 18, cables: 13, colours: 2 },
  { sockets: 24, cables: 18, colours: 1 },
  { sockets: 28, cables: 23, colours: 1 },
];
/** Well under the cables, or a wrong turn would show by ending where another port's cable does. */
const MOST_OPEN_PORTS = 17;
const COLOURS = ['#1d4fb8', '#b93c0b', '#22262d'];
const ROOMS = ['Reception', 'Library', 'Workshop', 'Studio', 'Archive', 'Canteen', 'Print room'];

/** Without signs that look alike: the cables are the task, and not the lettering. */
const OUTLETS = Array.from('ACEFHKMNPRTW').flatMap((wing) =>
  Array.from({ length: 900 }, (_, at) => `${wing}${100 + at}`).filter((label) => !/0/.test(label)),
);

/** Where the cables of a cabinet's undocumented ports end. */
export interface Patching {
  cabinet: string;
  links: { port: number; outlet: string }[];
}

interface Order {
  name: string;
  outlets: string[];
  cables: number;
  colours: string[];
  sheets: number;
  openPorts: number;
}

interface Drawn {
  cabinet: Cabinet;
  patching: Patching;
}

function drawCabinet(random: Random, { name, outlets, colours, ...counts }: Order): Drawn {
  const runs = random.sample([...outlets.keys()], counts.cables).map((lane, at) => ({
    port: lane + 1,
    lane,
    colour: colours[at % colours.length] ?? '',
    isOpen: at < counts.openPorts,
  }));
  const sheets = Array.from({ length: counts.sheets }, () => {
    const strandFrom = drawBraid(random, outlets.length);
    return random.shuffle(runs).map((run) => {
      const { points, end } = strandFrom(run.lane);
      run.lane = end;
      return { colour: run.colour, points };
    });
  });

  const links = runs
    .filter(({ isOpen }) => isOpen)
    .map(({ port, lane }) => ({ port, outlet: outlets[lane] ?? '' }))
    .sort((one, other) => one.port - other.port);
  const records = new Map(links.map(({ port }) => [port, '']));
  return {
    cabinet: { name, room: random.pick(ROOMS), outlets, sheets, records },
    patching: { cabinet: name, links },
  };
}

/** A level's undocumented ports, shared evenly among as few cabinets as can hold them. */
export function drawCabinets(random: Random, level: number): Drawn[] {
  const { sockets, cables, colours } = SPARSER[level - 1] ?? DENSEST;
  const openPorts = atLevel(level, 3);
  const count = Math.ceil(openPorts / MOST_OPEN_PORTS);
  const outlets = random.sample(OUTLETS, count * sockets);
  const first = random.int(11, 79);
  return Array.from({ length: count }, (_, at) =>
    drawCabinet(random, {
      name: `DC-${first + at}`,
      outlets: outlets.slice(at * sockets, (at + 1) * sockets),
      cables,
      colours: random.sample(COLOURS, colours),
      sheets: level < 6 ? 1 : level < 8 ? 2 : 3,
      openPorts: Math.floor((openPorts + at) / count),
    }),
  );
}
