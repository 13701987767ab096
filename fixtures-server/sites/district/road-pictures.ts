import { html, type Html } from '../../kit/index.ts';

/** The parts of the map: each one's outline, and where its town lies. */
export const REGIONS = [
  { outline: '30,50,110,12,190,30,175,150,90,165,14,130', x: 100, y: 85 },
  { outline: '190,30,270,8,350,36,335,140,260,170,175,150', x: 262, y: 85 },
  { outline: '350,36,450,22,505,90,490,175,410,160,335,140', x: 422, y: 90 },
  { outline: '14,130,90,165,175,150,190,290,100,310,26,245', x: 102, y: 225 },
  { outline: '175,150,260,170,335,140,345,280,270,314,190,290', x: 262, y: 228 },
  { outline: '335,140,410,160,490,175,500,255,430,305,345,280', x: 420, y: 222 },
];

const TINTS = ['#cde3b0', '#f3e7ae', '#d9c9a3', '#f0d3ae', '#bcd9c4', '#e0e8a8'];

function picture(width: number, height: number, content: Html): string {
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Liberation Sans, Arial" font-size="13" text-anchor="middle">${content}</svg>`
    .markup;
}

export function mapPicture(towns: string[]): string {
  const regions = REGIONS.map(
    ({ outline, x, y }, at) =>
      html`<polygon points="${outline}" fill="${TINTS[at]}" stroke="#553" stroke-width="2"/><circle cx="${x}" cy="${y - 18}" r="4" fill="#c00"/><text x="${x}" y="${y}" font-weight="bold">${towns[at]}</text>`,
  );
  return picture(
    520,
    320,
    html`${regions}<path d="M16 150q90 60 170 30t150-10t160-50" fill="none" stroke="#59c" stroke-width="3"/>`,
  );
}

export function buttonPicture(label: string): string {
  return picture(
    120,
    28,
    html`<rect x="1" y="1" width="118" height="26" rx="12" fill="#369" stroke="#036" stroke-width="2"/><rect x="10" y="3" width="100" height="9" rx="4" fill="#fff" opacity=".25"/><text x="60" y="19" fill="#fff" font-weight="bold">${label}</text>`,
  );
}
