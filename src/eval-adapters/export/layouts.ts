import { atifLayout } from './atif.ts';
import type { Layout } from './layout.ts';
import { onlineMind2WebLayout } from './online-mind2web.ts';
import { webArenaVerifiedLayout } from './webarena-verified.ts';
import { webVoyagerLayout } from './webvoyager.ts';

export const LAYOUTS = {
  webvoyager: webVoyagerLayout,
  'online-mind2web': onlineMind2WebLayout,
  'webarena-verified': webArenaVerifiedLayout,
  atif: atifLayout,
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;
