import { proxySite, type Plan } from 'pruefstand';
import { HERE } from '../common.ts';

export const tiddlywiki = proxySite({
  name: 'tiddlywiki',
  cwd: HERE,
  command: `cp -R .prepared/tiddlywiki/. "$APP_DIR" &&
    node_modules/.bin/tiddlywiki "$APP_DIR" --listen port=$PORT`,
  // It gathers changes for a second before it sends them.
  saveDelay: 1.5,
  writes: {
    // The wiki saves its drafts and the list of open tiddlers as it saves any tiddler.
    scratch: { kind: 'session', path: /\/tiddlers\/(?:Draft of |\$:\/StoryList$)/ },
    tiddler: { kind: 'state', method: 'PUT', path: '/recipes/default/tiddlers/:title' },
    deletion: { kind: 'state', method: 'DELETE', path: '/bags/default/tiddlers/:title' },
  },
});

/** Saves a tiddler through the wiki's own API. */
export async function putTiddler(url: string, title: string, text: string): Promise<void> {
  const { ok, status } = await fetch(
    `${url}/recipes/default/tiddlers/${encodeURIComponent(title)}`,
    {
      method: 'PUT',
      headers: { 'x-requested-with': 'TiddlyWiki' },
      body: JSON.stringify({ title, text, modified: '20270301090000000' }),
    },
  );
  if (!ok) throw new Error(`The wiki answered ${status}.`);
}

export const TEXT_FIELD = 'Type the text for this tiddler';
export const CONFIRM = 'Confirm changes to this tiddler';

/** Opens a tiddler from the sidebar, and then its editor. */
export async function edit({ step }: Plan<unknown>, title: string): Promise<void> {
  await step.click({ role: 'tab', name: 'Recent' }, { visible: { role: 'link', name: title } });
  await step.follow(title, { visible: { role: 'heading', name: title } });
  await step.click(
    { role: 'button', name: 'Edit this tiddler', within: { role: 'article', name: title } },
    { visible: { role: 'textbox', name: TEXT_FIELD } },
  );
}
