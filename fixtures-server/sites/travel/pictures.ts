import { html, type Html } from '../../kit/index.ts';

export const LOGO = html`<svg width="40" height="40" viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="19" fill="#f2c572"/><path d="M19 7v18H9zM22 12l9 13h-9z" fill="#12403f"/><path d="M7 29q4-3 8 0t9 0 9 0" fill="none" stroke="#12403f" stroke-width="2"/></svg>`;

const PALETTES = [
  ['#f8dfb4', '#ee9a5a', '#c98d63', '#3d8187'],
  ['#d3e8ea', '#fff6d8', '#6f9a86', '#35708c'],
  ['#dfe2ee', '#fbf1de', '#75819f', '#2c566b'],
  ['#f9e9c8', '#e9b44c', '#93a35e', '#4f8a7b'],
  ['#cfe0f0', '#ffffff', '#8a93a3', '#3f6f78'],
  ['#f6d5c3', '#fbeecb', '#b4705c', '#47757f'],
];

/** A coast at sunset. Each number gives other colours and hills. */
export function landscape(variant: number): Html {
  const [sky, sun, land, sea] = PALETTES[variant % PALETTES.length] ?? [];
  const shift = (variant * 53) % 150;
  return html`<svg class="landscape" viewBox="0 0 400 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="400" height="180" fill="${sky}"/>
    <circle cx="${320 - shift}" cy="68" r="24" fill="${sun}"/>
    <path d="M0 125L${60 + shift} 55l70 55 60-28L400 125z" fill="${land}" opacity=".55"/>
    <path d="M0 85q${90 + shift} 5 260 40H0z" fill="${land}"/>
    <rect y="122" width="400" height="58" fill="${sea}"/>
    <path d="M${290 - shift} 108v30h-18zm4 9l14 21h-14zm-24 24h40l-7 7h-27z" fill="#fffaf0"/>
  </svg>`;
}
