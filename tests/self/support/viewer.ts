import { pathToFileURL } from 'node:url';
import { workFolder } from './processes.ts';

/** Opens a page of a site from disk, and gives the entries of its timeline. */
export async function openSite(page, place, hash = '') {
  await page.goto(pathToFileURL(workFolder(place)).href + hash);
  return page.locator('.timeline > li');
}

export function openTrial(page, task, more = '') {
  return openSite(page, 'out/site/viewer.html', `#trial=${task}/recovery-on.seed-0${more}`);
}

/** A record of these exchanges: `[time, 'POST /path', status, ...what the site then noted]`. */
export function recordOf(exchanges) {
  return exchanges.flatMap(([at, line, status, ...noted], index) => {
    const [request, [method, path]] = [index + 1, line.split(' ')];
    return [
      { type: 'request', request, origin: 'main', method, path, query: '', at },
      ...noted.map((entry) =>
        entry.type ? entry : { type: 'write', request, kind: 'commit', ...entry },
      ),
      { type: 'response', request, status },
    ];
  });
}

export function asLines(record) {
  return record.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
