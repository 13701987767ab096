import type { Page } from '@playwright/test';
import type { Action, ActionOf } from './action.ts';
import type { Tabs } from './tabs.ts';

const NAVIGATIONS = [
  'navigate',
  'back',
  'forward',
  'reload',
  'newTab',
  'switchTab',
  'closeTab',
] as const;

type NavigationAction = ActionOf<(typeof NAVIGATIONS)[number]>;

export function isNavigation(action: Action): action is NavigationAction {
  return NAVIGATIONS.some((name) => name === action.action);
}

const LOADING = { timeout: 15_000, waitUntil: 'commit' } as const;

/** The browser's own shortcuts, which a headless one does not have. `address` is the address bar. */
export function shortcutFor(key: string, { all, page }: Tabs): Action | 'address' | undefined {
  const chord = key.replace(/^(?:ControlOrMeta|Meta)\+/, 'Control+');
  const beside = (by: number): Action => ({
    action: 'switchTab',
    tab: (all.indexOf(page) + by + all.length) % all.length,
  });
  const place = Number(/^Control\+([1-9])$/.exec(chord)?.[1]);
  if (place) return { action: 'switchTab', tab: place === 9 ? all.length - 1 : place - 1 };
  return new Map<string, Action | 'address'>([
    ['Alt+ArrowLeft', { action: 'back' }],
    ['Alt+ArrowRight', { action: 'forward' }],
    ['F5', { action: 'reload' }],
    ['Control+r', { action: 'reload' }],
    ['Control+w', { action: 'closeTab' }],
    ['Control+t', { action: 'newTab' }],
    ['Control+Tab', beside(1)],
    ['Control+PageDown', beside(1)],
    ['Control+Shift+Tab', beside(-1)],
    ['Control+PageUp', beside(-1)],
    ['Control+l', 'address'],
  ]).get(chord);
}

function webAddress(url: string, base: string): string {
  const written = /^(?:localhost|[\d.]+):\d+/.test(url) ? `http://${url}` : url;
  const address = URL.canParse(written, base) ? new URL(written, base) : undefined;
  if (address && /^https?:$/.test(address.protocol)) return address.href;
  throw new Error('only http and https addresses can be opened');
}

async function open(page: Page, address: string): Promise<void> {
  await page.goto(address, LOADING).catch((error: unknown) => {
    if (!/Download is starting/.test(String(error))) throw error;
  });
}

async function findTab(tabs: Tabs, wanted: number | string): Promise<Page> {
  const fits = ({ url, title }: { url: string; title: string }): boolean =>
    `${title} ${url}`.includes(String(wanted));
  const at = typeof wanted === 'number' ? wanted : (await tabs.list()).findIndex(fits);
  const tab = tabs.all[at];
  if (!tab) throw new Error(`there is no tab ${wanted}`);
  return tab;
}

export async function navigate(action: NavigationAction, tabs: Tabs): Promise<unknown> {
  const { page, all } = tabs;
  switch (action.action) {
    case 'navigate':
      return open(page, webAddress(action.url, page.url()));
    case 'back': {
      // Before the start page lies only the blank one that the tab began with.
      const { currentIndex, entries } = await (
        await tabs.session()
      ).send('Page.getNavigationHistory');
      if (!/^http/.test(entries[currentIndex - 1]?.url ?? ''))
        throw new Error('there is no earlier page');
      return page.goBack(LOADING);
    }
    case 'forward':
      return page.goForward(LOADING);
    case 'reload':
      return page.reload(LOADING);
    case 'newTab': {
      const address = action.url && webAddress(action.url, page.url());
      const tab = await tabs.context.newPage();
      return address && open(tab, address);
    }
    case 'switchTab':
      return tabs.switchTo(await findTab(tabs, action.tab ?? all.length - 1));
    case 'closeTab':
      if (all.length < 2) throw new Error('it is the last tab');
      return (await findTab(tabs, action.tab ?? all.indexOf(page))).close();
  }
}
