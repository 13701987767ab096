import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base } from '@playwright/test';
import { Controller } from '../../../src/actions/controller.ts';
import { Tabs } from '../../../src/actions/tabs.ts';
import { serveMcp } from '../../../src/mcp/endpoint.ts';
import { DEFAULT_TOOL_SETS } from '../../../src/mcp/tool-sets.ts';
import { workFolder } from '../support/processes.ts';
import { connectTo } from './client.ts';

/** `serve(html, sets)` opens the page, and gives a client of an MCP server for it. A page's script may call `note`. */
export const test = base.extend({
  async serve({ page }, use) {
    const closers = [];
    await use(async (html, sets = DEFAULT_TOOL_SETS) => {
      const site = createServer(({ url }, response) =>
        response.writeHead(200, { 'content-type': 'text/html' }).end(
          `<!doctype html><title>At ${url}</title>
          <script>const notes = []; const note = (text) => void notes.push(text);</script>${html}`,
        ),
      );
      await once(site.listen(0, '127.0.0.1').unref(), 'listening');
      await page.goto(`http://127.0.0.1:${site.address().port}/`);
      writeFileSync(workFolder('letter.txt'), 'Hello');
      const controller = new Controller(await Tabs.watch(page), [workFolder('letter.txt')]);
      const logged = [];
      const target = { controller, log: (record) => logged.push(record) };
      const endpoint = await serveMcp({ sets, instructions: '', target: async () => target });
      const mcp = await connectTo(endpoint.url);
      closers.push(() => Promise.all([mcp.client.close(), endpoint.close(), controller.close()]));
      return { ...mcp, endpoint, logged, notes: () => page.evaluate('notes.splice(0)') };
    });
    for (const close of closers) await close();
  },
});
