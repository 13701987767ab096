import type { Browsing } from '../loop/browsing.ts';
import type { Box, Observation, PageNode } from '../../browser/page/observation.ts';
import { handleOf } from '../../browser/page/held-element.ts';
import { mayBeFileField, rankCandidates } from './candidates.ts';
import type { PlannerObservation } from './planner.ts';

/** The snapshot measures from the edge of each element's own frame. */
function boxInViewport(node: PageNode, box: Box): Box {
  const frames = node
    .ancestors()
    .flatMap(({ role, facts }) => (role === 'iframe' && facts.box) || []);
  return frames.reduce(
    (moved, frame) => ({ ...moved, x: moved.x + frame.x, y: moved.y + frame.y }),
    box,
  );
}

async function fileFieldsAmong(nodes: PageNode[], { page }: Browsing): Promise<Set<PageNode>> {
  const fields = new Set<PageNode>();
  for (const node of nodes.filter(mayBeFileField)) {
    const handle = await handleOf(page, node);
    if (await handle?.evaluate((element) => element.matches('input[type=file]')).catch(() => false))
      fields.add(node);
  }
  return fields;
}

export async function observeForPlanner(
  browsing: Browsing,
  seen: Observation,
  { goal, screenshots }: { goal: string; screenshots: boolean },
): Promise<PlannerObservation> {
  const { page } = browsing;
  const timeout = browsing.patience.timeoutMs;
  const nodes = seen.root.descendants();
  const tabs = await Promise.all(
    browsing.tabs.map(async (tab) => ({
      url: tab.url(),
      title: await tab.title().catch(() => ''),
      active: tab === page,
    })),
  );
  return {
    url: seen.url,
    title: tabs.find(({ active }) => active)?.title ?? '',
    tabs,
    snapshot: await page.ariaSnapshot({ mode: 'ai', timeout }),
    boxes: Object.fromEntries(
      nodes.flatMap((node) =>
        node.ref && node.facts.box ? [[node.ref, boxInViewport(node, node.facts.box)]] : [],
      ),
    ),
    screenshot: screenshots
      ? await page.screenshot({ type: 'jpeg', quality: 70, timeout })
      : undefined,
    candidates: rankCandidates(seen, goal, await fileFieldsAmong(nodes, browsing)),
  };
}
