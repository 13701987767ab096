import { html, type Html } from '../../kit/index.ts';
import type { Picture } from '../../kit/pictures/draw.ts';
import {
  cornerOf,
  DAYS,
  GRID,
  nameOf,
  PERIOD,
  SCAN,
  type Arrow,
  type Cell,
  type MarginNote,
  type Point,
  type Timesheet,
} from './state.ts';

const PAPER = '#faf8f1';
const RULING = '#bdbab0';
const NAMES_LEFT = 28;
const MARGIN_LEFT = 1040;

const PRINT = html`font-size="13" font-weight="700" fill="#6b6a66"`;
const RED_WRITING = html`font-size="13" font-style="italic" fill="#b81414"`;
const RED_PEN = html`fill="none" stroke="#b81414" stroke-width="1.2"`;
const BLUE_PEN = html`fill="none" stroke="#0b35e0" stroke-width="1.1" stroke-linejoin="round"`;

function text(x: number, y: number, style: Html, words: string | number): Html {
  return html`<text x="${x}" y="${y}" ${style}>${words}</text>`;
}

function line(x: number, y: number, across: number, down: number, style: Html): Html {
  return html`<line x1="${x}" y1="${y}" x2="${x + across}" y2="${y + down}" ${style}/>`;
}

function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}

function drawForm({ crew, foreman, workers }: Timesheet): Html {
  const end = cornerOf({ row: workers.length, column: DAYS.length });
  const ruling = html`stroke="${RULING}" stroke-width="0.8"`;
  const rows = ['Name', ...workers].map((name, at) => {
    const { y } = cornerOf({ row: at, column: 0 });
    return [
      text(NAMES_LEFT + 4, y - 9, PRINT, name),
      line(NAMES_LEFT, y, end.x - NAMES_LEFT, 0, ruling),
    ];
  });
  const columns = [...DAYS, ''].map((day, column) => {
    const { x, y } = cornerOf({ row: 0, column });
    return [day && text(x + 7, y - 9, PRINT, day), line(x, y - 26, 0, end.y - y + 26, ruling)];
  });
  const title = `Time clock report · ${crew} · ${PERIOD} · Checked by ${foreman}`;
  return html`${text(NAMES_LEFT + 4, 56, html`font-size="18" fill="#16161a"`, title)}${rows}${columns}`;
}

function drawCell(cell: Cell): Html {
  const { x, y } = cornerOf(cell);
  const { clocked, correction, isStet } = cell;
  const figure = text(x + 7, y + 27, PRINT, clocked.toFixed(2));
  if (correction === undefined) return figure;
  const written =
    correction === 'ditto'
      ? [18, 23].map((left) => line(x + left, y + 5, -2, 8, RED_PEN))
      : text(x + 7, y + 14, RED_WRITING, correction.toFixed(2));
  const dots = [10, 17, 24, 31].map(
    (left) => html`<circle cx="${x + left}" cy="${y + 31.5}" r="1.5" fill="#b81414"/>`,
  );
  return html`${figure}${line(x + 4, y + 24, 32, -3, RED_PEN)}${written}${isStet && dots}`;
}

/** At the first of these points. */
function drawHead([tip, , behind]: Point[]): Html | undefined {
  if (!tip || !behind) return undefined;
  const back = Math.atan2(behind.y - tip.y, behind.x - tip.x);
  const barbs = [-0.42, 0.42].map((turn) => ({
    x: tip.x + 10 * Math.cos(back + turn),
    y: tip.y + 10 * Math.sin(back + turn),
  }));
  return html`<polygon points="${pointList([tip, ...barbs])}" fill="#0b35e0"/>`;
}

function drawArrow({ course, isSwap, cross }: Arrow): Html {
  const [tail] = course;
  const dot = tail && html`<circle cx="${tail.x}" cy="${tail.y}" r="3" fill="#0b35e0"/>`;
  const strokes =
    cross && [-5, 5].map((up) => line(cross.x - 5, cross.y + up, 10, -2 * up, RED_PEN));
  return html`<polyline points="${pointList(course)}" ${BLUE_PEN}/>
    ${isSwap ? drawHead(course) : dot}${drawHead(course.toReversed())}${strokes}`;
}

function ringed(x: number, y: number, number: number): Html {
  const style = html`font-size="11" font-weight="700" text-anchor="middle" fill="#b81414"`;
  return html`<circle cx="${x}" cy="${y}" r="7" ${RED_PEN}/>${text(x, y + 4, style, number)}`;
}

function drawNote(
  sheet: Timesheet,
  { cell, source, more, isStruck }: MarginNote,
  at: number,
): Html {
  const { x, y } = cornerOf(cell);
  const lines = [
    `as ${nameOf(sheet, source)}`,
    `${more > 0 ? 'plus' : 'less'} ${Math.abs(more).toFixed(2)}`,
  ].map((words, index) => {
    const baseline = GRID.top + 32 + at * 72 + index * 16;
    const strike = line(MARGIN_LEFT - 10, baseline - 3, words.length * 6.2, -2, RED_PEN);
    return [text(MARGIN_LEFT - 8, baseline, RED_WRITING, words), isStruck && strike];
  });
  return html`${ringed(x + 20, y + 9, at + 1)}${ringed(MARGIN_LEFT, GRID.top + 10 + at * 72, at + 1)}${lines}`;
}

/** The arrows lie over the grey print, so that no figure hides a crossing. */
export function scanOf(sheet: Timesheet): Picture {
  const { width, height } = SCAN;
  const shapes = html`<rect width="${width}" height="${height}" fill="${PAPER}"/>
    <g transform="rotate(${sheet.skew} ${width / 2} ${height / 2})">
      ${drawForm(sheet)}${sheet.cells.map(drawCell)}${sheet.arrows.map(drawArrow)}
      ${sheet.notes.map((note, at) => drawNote(sheet, note, at))}
    </g>`;
  return { width, height, shapes };
}
