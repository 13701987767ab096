import { html, type Html } from '../../kit/index.ts';
import type { Picture } from '../../kit/pictures/draw.ts';
import { SHEET, socketX, type Cabinet, type Cable } from './state.ts';

const BACKGROUND = '#eef0f2';
const INK = '#14181f';
const UNIT_HEIGHT = 70;

/** A rack unit that cables end at or pass through. */
interface Unit {
  title: string;
  labels: string[];
}

/** The units from the top down. Each sheet shows the space between two of them. */
function unitsOf({ name, outlets, sheets }: Cabinet): Unit[] {
  const numbered = (prefix: string): string[] => outlets.map((_, at) => `${prefix}${at + 1}`);
  const guides = sheets.slice(1).map((_, at) => {
    const letter = 'XYZ'.charAt(at);
    return { title: `Cable guide ${letter}`, labels: numbered(letter) };
  });
  return [
    { title: `Switch ${name}`, labels: numbered('') },
    ...guides,
    { title: `Patch panel ${name}`, labels: outlets },
  ];
}

/** `edge` is the side that faces the cables, and `away` the direction in which the unit lies from it. */
function drawUnit({ title, labels }: Unit, edge: number, away: 1 | -1): Html {
  const band = (from: number, height: number): Html =>
    html`y="${away > 0 ? edge + from : edge - from - height}" height="${height}"`;
  const baseline = (distance: number): number => edge + away * distance + 5;
  const sockets = labels.map((label, at) => {
    const x = socketX(at, labels.length);
    // Long labels alternate between two lines, so that neighbours never run together.
    const line = label.length > 3 && labels.length > 16 ? at % 2 : 0;
    return html`<rect x="${x - 10}" width="20" ${band(0, 14)} rx="2" fill="${INK}"/>
      <rect x="${x - 1}" width="2" ${band(14, 3 + line * 17)} fill="${INK}"/>
      <text x="${x}" y="${baseline(26 + line * 17)}" font-size="15" font-weight="700" text-anchor="middle" fill="${INK}">${label}</text>`;
  });
  return html`<rect x="8" width="${SHEET.width - 16}" ${band(0, UNIT_HEIGHT)} rx="4" fill="#d3d8de" stroke="#7b8491"/>
    <text x="20" y="${baseline(60)}" font-size="13" font-style="italic" fill="${INK}">${title}</text>${sockets}`;
}

/** The pale rim cuts a gap into whatever lies beneath, so a crossing never looks like a joint. */
function drawCable({ colour, points }: Cable): Html {
  const course = points.map((point) => point.map((part) => part.toFixed(1)).join(',')).join(' ');
  return html`<g fill="none" stroke-linejoin="round">
    <polyline points="${course}" stroke="${BACKGROUND}" stroke-width="8"/>
    <polyline points="${course}" stroke="${colour}" stroke-width="4"/>
  </g>`;
}

/** One sheet of a cabinet's survey, counted from 0, if there is such a sheet. */
export function sheetPicture(cabinet: Cabinet, at: number): Picture | undefined {
  const cables = cabinet.sheets[at];
  const [upper, lower] = unitsOf(cabinet).slice(at);
  if (!cables || !upper || !lower) return undefined;
  const { width, height, top, bottom } = SHEET;
  const shapes = html`<rect width="${width}" height="${height}" fill="${BACKGROUND}"/>
    ${cables.map(drawCable)}${drawUnit(upper, top, -1)}${drawUnit(lower, bottom, 1)}`;
  return { width, height, shapes };
}
