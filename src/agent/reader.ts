import { readFile } from 'node:fs/promises';
import type { Browsing } from './loop/browsing.ts';
import { ground } from '../browser/page/ground.ts';
import type { PageNode } from '../browser/page/observation.ts';
import type { Reader } from '../steps/plan.ts';
import { describeTarget, type Target } from '../steps/step.ts';

/** The plan cannot go on: a step failed, or the page does not show what it must read. */
export class PlanStopped extends Error {}

const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);

export function createReader(browsing: Browsing): Reader {
  async function findAll(target: Target): Promise<PageNode[]> {
    return ground(target, (await browsing.observe()).root);
  }

  async function findOne(target?: Target): Promise<PageNode> {
    if (!target) return (await browsing.observe()).root;
    const found = await findAll(target);
    if (found.length === 1) return found[0] as PageNode;
    throw new PlanStopped(`read ${describeTarget(target)}: ${found.length} nodes fit, not 1`);
  }

  const reader: Reader = {
    text: async (target) => (await findOne(target)).text,
    all: async (target) => (await findAll(target)).map(({ text }) => text),
    value: async (target) => (await findOne(target)).value,
    has: async (target) => (await findAll(target)).length > 0,
    async match(pattern, target) {
      const found = pattern.exec(await reader.text(target));
      if (!found) throw new PlanStopped(`read ${String(pattern)}: the page does not say that`);
      return found[1] ?? found[0];
    },
    rows: async (table) =>
      (await findOne(table))
        .descendants()
        .filter(({ role }) => role === 'row')
        .map((row) =>
          row.children.filter(({ role }) => CELL_ROLES.has(role)).map(({ text }) => text),
        ),
    async table(table) {
      const [headings = [], ...rows] = await reader.rows(table);
      return rows.map((cells) =>
        Object.fromEntries(headings.map((heading, column) => [heading, cells[column] ?? ''])),
      );
    },
    async download() {
      const latest = browsing.downloads.at(-1);
      if (!latest) throw new PlanStopped('read a download: nothing was downloaded');
      return readFile(await latest.path());
    },
  };
  return reader;
}
