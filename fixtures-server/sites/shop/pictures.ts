import { html, type Html } from '../../kit/index.ts';
import type { Product } from './catalog.ts';

export const LOGO = html`<svg width="30" height="38" viewBox="0 0 30 38" aria-hidden="true" fill="none" stroke="#cfe0a8" stroke-width="2.4" stroke-linecap="round"><path d="M15 36V3M15 30 3 24M15 30l12-6M15 23 5 17M15 23l10-6M15 16l-7-5M15 16l7-5M15 9l-4-3M15 9l4-3"/></svg>`;

export const LANDSCAPE = html`<svg viewBox="0 0 1120 280" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <path fill="#f0dcb4" d="M0 0h1120v280H0z"/><circle cx="905" cy="78" r="40" fill="#e39a45"/>
  <path fill="#a9b89a" d="M430 280 680 70l95 92 70-52 130 95 145-120v195z"/>
  <path fill="#f8f3e6" d="m680 70 38 37-28-7-14 16-12-15-28 6z"/>
  <path fill="#5f8163" d="M0 280v-24c300 20 480-10 640-48s320 10 480-22v94z"/>
  <path fill="#c8552b" d="m800 256 52-72 52 72z"/><path fill="#56240f" d="m838 256 14-44 14 44z"/>
  <path fill="#21402f" d="m960 262 26-96 26 96zM1004 268l32-126 32 126z"/>
</svg>`;

/** For each category, a coloured body and the dark lines over it. */
const DRAWINGS: Record<string, [body: string, lines: string]> = {
  Tents: ['M14 74Q60-22 106 74z', 'M46 74q14-62 28 0M6 74h108'],
  Tarps: ['M30 24h58l20 38H50zM30 24 12 62h26z', 'M30 18v56M88 18v8M108 62l6 12M12 62 6 74'],
  'Sleeping bags': [
    'M42 26a18 18 0 0 1 36 0l-7 54H49z',
    'M52 24a8 7 0 1 0 16 0 8 7 0 1 0-16 0M46 44h28M48 56h24M50 68h20',
  ],
  'Sleeping mats': ['M38 22h62L82 70H16z', 'M50 29 35 63M66 29 51 63M82 29 68 63'],
  Rucksacks: ['M38 32q0-16 22-16t22 16l3 46H35z', 'M52 16q8-12 16 0M38 36h44M48 52h24v18H48z'],
  'Dry bags': ['M42 26h36l4 46q-22 12-44 0z', 'M40 26h40M42 26q18-26 36 0M42 34h36'],
  Torches: [
    'M20 37h52l14-9h10v34H86l-14-9H20z',
    'M72 37v16M46 45h10M103 34l9-5M104 45h10M103 56l9 5',
  ],
  Lanterns: [
    'M48 24h24l6 10-3 32 5 12H40l5-12-3-32z',
    'M48 24q12-28 24 0M43 34h34M45 66h30M60 43v14',
  ],
  Stoves: ['M38 78V60q22-20 44 0v18z', 'M60 50V28M42 22l8 8h20l8-8M60 41h18M38 66h44'],
  Pots: ['M28 36h56v32q0 8-8 8H36q-8 0-8-8z', 'M25 36h62M48 35q8-14 16 0M84 46h24'],
  Flasks: ['M50 10h20v14l5 8v48H45V32l5-8z', 'M50 23h20M45 40h30M45 70h30'],
  Mugs: ['M36 26h42v40q0 8-8 8H44q-8 0-8-8z', 'M34 26h46M78 36c22 0 22 26 0 26'],
};

export function picture({ trail, colour }: Product): Html {
  const [body, lines] = DRAWINGS[trail[2]] ?? [];
  return html`<svg class="picture" viewBox="0 0 120 90" aria-hidden="true"><path d="${body}" fill="${colour}"/><path d="${lines}" fill="none" stroke="#26241d" stroke-width="2" stroke-linecap="round"/></svg>`;
}
