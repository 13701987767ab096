import { html, type Html } from '../../kit/index.ts';
import type { Picture } from '../../kit/pictures/draw.ts';
import { BARS, COLOURS, DRIVE_NAMES, DRIVES, FINISHES, PACKS, type Label } from './labels.ts';
import {
  BOX,
  EDGE,
  PHOTO,
  SHELF_PITCH,
  shows,
  TAG,
  type Box,
  type Photo,
  type Point,
  type Rack,
  type Tag,
} from './rack.ts';

const INK = '#1b1e23';
const POST = 14;

export const GUIDE = { width: 1000, height: 640 };

function drawBox({ x, y, label, left, isUpsideDown }: Box): Html {
  const { colour, thread, drive, bars } = label;
  const turn = isUpsideDown && ` rotate(180 ${BOX.width / 2} ${BOX.height / 2})`;
  const marks = Array.from(
    { length: bars },
    (_, at) => html`<rect x="${54.5 - at * 5}" y="3" width="2.5" height="9" fill="#ffffff"/>`,
  );
  return html`<g transform="translate(${x} ${y})${turn}">
    <rect width="${BOX.width}" height="${BOX.height}" fill="#f7f3e8" stroke="#6d6555"/>
    <rect x="0.5" y="0.5" width="59" height="14" fill="${FINISHES[colour].paint}"/>
    <text x="4" y="12" font-size="12" font-weight="700" fill="#ffffff">${thread}</text>${marks}
    <circle cx="14" cy="26" r="9.5" fill="#ffffff" stroke="${INK}" stroke-width="0.8"/>
    <path transform="translate(14 26)" d="${DRIVES[drive]}" fill="${INK}"/>
    ${left !== undefined && html`<rect x="28" y="17" width="29" height="18" rx="3" fill="#ffdf3d"/>`}
    <text x="42.5" y="30.5" font-size="12" text-anchor="middle" fill="${INK}">${left ?? PACKS[thread]}</text>
  </g>`;
}

function drawTag({ x, y, code }: Tag): Html {
  return html`<g transform="translate(${x} ${y})">
    <rect width="${TAG.width}" height="${TAG.height}" rx="2" fill="#ffffff"/>
    <text x="21" y="12.5" font-size="12" font-weight="700" text-anchor="middle" fill="${INK}">${code}</text>
  </g>`;
}

function drawFrame({ width, shelves }: Rack): Html {
  const height = shelves * SHELF_PITCH;
  const edges = Array.from(
    { length: shelves + 1 },
    (_, at) =>
      html`<rect y="${at * SHELF_PITCH - EDGE}" width="${width}" height="${EDGE}" fill="#d9822b"/>`,
  );
  const posts = [-POST, width].map(
    (x) =>
      html`<rect x="${x}" y="${-EDGE}" width="${POST}" height="${height + 3 * EDGE}" fill="#4d5a6b"/>`,
  );
  return html`<rect width="${width}" height="${height}" fill="#b4bac2"/>${edges}${posts}`;
}

export function photoPicture(rack: Rack, photo: Photo): Picture {
  const { aim, scale, tilt } = photo;
  const isNear = (corner: Point): boolean => shows(photo, corner, -2 * BOX.width);
  return {
    ...PHOTO,
    shapes: html`<rect width="100%" height="100%" fill="#e3e1dc"/>
      <g transform="translate(${PHOTO.width / 2} ${PHOTO.height / 2}) rotate(${tilt}) scale(${scale}) translate(${-aim.x} ${-aim.y})">
        ${drawFrame(rack)}${rack.boxes.filter(isNear).map(drawBox)}${rack.tags.filter(isNear).map(drawTag)}
      </g>`,
  };
}

/** A row of sample boxes for each feature of a label. */
export function guidePicture(): Picture {
  const plain: Label = { colour: 'blue', thread: 'M6', drive: 'diamond', bars: 2 };
  const rows: { caption: string; change?: Partial<Label>; left?: number }[][] = [
    COLOURS.map((colour) => ({ caption: colour, change: { colour } })),
    DRIVE_NAMES.map((drive) => ({ caption: drive, change: { drive } })),
    BARS.map((bars) => ({ caption: `${bars} bars`, change: { bars } })),
    [{ caption: '200, sealed' }, { caption: '37, opened', left: 37 }],
  ];
  const samples = rows.map((row, down) =>
    row.map(({ caption, change, left }, across) => {
      const [x, y] = [14 + across * 82, 14 + down * 76];
      return html`${drawBox({ x, y, label: { ...plain, ...change }, left })}<text x="${x + BOX.width / 2}" y="${y + 53}" font-size="10" text-anchor="middle">${caption}</text>`;
    }),
  );
  return { ...GUIDE, shapes: html`<g transform="scale(2)">${samples}</g>` };
}
