import { html, type Html } from '../../kit/index.ts';
import type { Picture } from '../../kit/pictures/draw.ts';
import {
  floorName,
  SHEET,
  type Building,
  type Mark,
  type Opening,
  type Point,
  type Wall,
} from './state.ts';

const INK = '#14181f';
const BLUE = '#173a8c';
const GREEN = '#0b6630';
/** Half the width of an opening. */
const HALF = 8;

const SWING = `M${-HALF},0 v${2 * HALF} A${2 * HALF},${2 * HALF} 0 0 0 ${HALF},0`;

/** Each lies in a wall that runs along the x axis, and swings towards positive y. */
const SYMBOLS: Record<Opening, Html> = {
  doorway: html`<path d="M${-HALF},-5 v10 M${HALF},-5 v10" stroke-width="2.4"/>`,
  door: html`<path d="${SWING}"/>`,
  'one-way': html`<path d="${SWING}" fill="#b4b9c2"/>`,
  locked: html`<path d="${SWING}"/><path d="M${-HALF},0 H${HALF} M-5,3.5 l7,7 m0,-7 l-7,7" stroke-width="1.6"/>`,
  window: html`<path d="M${-HALF},-1.3 H${HALF} M${-HALF},1.3 H${HALF}"/>`,
};

const short = (value: number): string => value.toFixed(1);

function drawWall({ from, to, opening, isMirrored }: Wall): Html {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const end = short(Math.hypot(dx, dy) / 2 + 1);
  const place = `translate(${short(from.x + dx / 2)} ${short(from.y + dy / 2)})`;
  const turn = `rotate(${short((Math.atan2(dy, dx) * 180) / Math.PI)})`;
  const masonry = opening ? `M-${end},0 H${-HALF} M${HALF},0 H${end}` : `M-${end},0 H${end}`;
  return html`<g transform="${place} ${turn}${isMirrored && ' scale(-1 1)'}" fill="none" stroke="${INK}"><path d="${masonry}" stroke-width="3.4"/>${opening && SYMBOLS[opening]}</g>`;
}

function drawMark({ kind, text, x, y }: Mark): Html {
  const [size, colour, ground] = (
    {
      room: [11, INK, false],
      exit: [11, '#ffffff', html`<rect x="-12" y="-7" width="24" height="14" fill="${GREEN}"/>`],
      stairs: [
        10,
        BLUE,
        html`<rect x="-9" y="-9" width="18" height="18" fill="#dbe6fb"/><path d="M-9,-9 h18 M-9,-6 h18 M-9,6 h18 M-9,9 h18" stroke="${BLUE}" stroke-width="0.8"/>`,
      ],
    } as const
  )[kind];
  return html`<g transform="translate(${short(x)} ${short(y)})">${ground}<text y="3.7" font-size="${size}" font-weight="700" text-anchor="middle" fill="${colour}">${text}</text></g>`;
}

/** The plan of one floor, counted from 0, if there is such a floor. */
export function floorPicture({ name, scale, floors }: Building, at: number): Picture | undefined {
  const floor = floors[at];
  if (!floor) return undefined;
  const sign = floor.isTurned ? -1 : 1;
  const turn = ({ x, y }: Point): Point => ({ x: sign * x, y: sign * y });
  const marks = floor.marks.map((mark) => drawMark({ ...mark, ...turn(mark) }));
  const walls = floor.walls.map((wall) =>
    drawWall({ ...wall, from: turn(wall.from), to: turn(wall.to) }),
  );
  const shapes = html`<g transform="translate(${SHEET.width / 2} ${SHEET.height / 2}) scale(${scale})">${walls}${marks}</g>
    <text x="8" y="18" font-size="14" font-style="italic" fill="${INK}">${name}, ${floorName(at)}</text>
    <path d="M1176,${38 - 10 * sign} l-9,${26 * sign} l9,${-7 * sign} l9,${7 * sign} z" fill="${INK}"/>
    <text x="1176" y="${43 - 21 * sign}" font-size="16" font-weight="700" text-anchor="middle" fill="${INK}">N</text>`;
  return { ...SHEET, shapes };
}

export const KEY = { width: 1200, height: 150 };

const CAPTIONS: Record<Opening, string> = {
  doorway: 'Open doorway',
  door: 'Door',
  'one-way': 'One-way door',
  locked: 'Locked door',
  window: 'Window',
};

/** The symbols, enlarged. */
export function keyPicture(): Picture {
  const openings = (Object.keys(CAPTIONS) as Opening[]).map((opening) => ({
    caption: CAPTIONS[opening],
    symbol: html`${drawWall({ from: { x: -20, y: 0 }, to: { x: 20, y: 0 }, opening })}
      ${opening === 'one-way' && html`<path d="M0,-11 V9 m-3,-4 l3,4 l3,-4" fill="none" stroke="${GREEN}" stroke-width="1.4"/>`}`,
  }));
  const entries = [
    ...openings,
    { caption: 'Stairs down', symbol: drawMark({ kind: 'stairs', text: 'DN', x: 0, y: 3 }) },
    { caption: 'Exit', symbol: drawMark({ kind: 'exit', text: 'E10', x: 0, y: 3 }) },
  ];
  const shapes = entries.map(
    ({ caption, symbol }, at) => html`<g transform="translate(${90 + at * 170} 45)">
      <g transform="scale(3)">${symbol}</g>
      <text y="88" font-size="22" text-anchor="middle" fill="${INK}">${caption}</text></g>`,
  );
  return { ...KEY, shapes };
}
