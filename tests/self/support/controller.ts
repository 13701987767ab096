import { createServer } from 'node:http';
import { expect, test as base } from '@playwright/test';
import { Controller } from '../../../src/actions/controller.ts';
import { readActions } from '../../../src/actions/read-actions.ts';
import { Tabs } from '../../../src/actions/tabs.ts';

/** `open(html, routes, files)` serves a page on loopback, and gives the means to work it as an outside agent. */
export const test = base.extend({
  picturesEach: [false, { option: true }],
  open: async ({ page, picturesEach }, use) => {
    let pages = {};
    const server = createServer((request, response) => {
      const answer = pages[request.url.split('?')[0]];
      if (typeof answer === 'function') return answer(response, request);
      response
        .writeHead(answer ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
        .end(answer);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    let controller;
    await use(async (html, routes = {}, files = []) => {
      pages = { '/': `<!doctype html>${html}`, ...routes };
      controller = new Controller(await Tabs.watch(page), files, { picturesEach });
      await controller.settled(() => page.goto(`http://127.0.0.1:${server.address().port}/`));
      const hand = {
        controller,
        look: async (options) =>
          (hand.seen = await controller.screen.view({ snapshot: true, ...options })),
        ref: (label) => new RegExp(`${label}.*?\\[ref=(\\w+)`).exec(hand.seen.snapshot)[1],
        async problemOf(action) {
          const records = await controller.actAll(readActions(action, controller.screen.viewport));
          await hand.look();
          return records.at(-1).problem;
        },
        act: async (action) => expect(await hand.problemOf(action)).toBeUndefined(),
        click: (label, more) => hand.act({ action: 'click', ref: hand.ref(label), ...more }),
        /** Clicks what a screenshot shows of one of the browser's own prompts. */
        async clickShown(text) {
          const { page: stage } = await controller.screen.surface();
          const { x, y, width, height } = await stage
            .getByText(text, { exact: true })
            .boundingBox();
          await hand.act({ type: 'click', x: x + width / 2, y: y + height / 2 });
        },
      };
      await hand.look();
      return hand;
    });
    await controller?.close();
    server.closeAllConnections();
    server.close();
  },
});
