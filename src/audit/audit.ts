import pMap from 'p-map';
import { messageOf } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { launchSharedBrowser } from '../browser/launch.ts';
import { defaultWorkers } from '../run/options.ts';
import { chosenTasks, type TaskSettings } from '../run/settings.ts';
import { loadTask } from '../task/catalog.ts';
import { instantiate, type Task } from '../task/instantiate.ts';
import { versionsOf } from '../task/versions.ts';
import { TaskAudit } from './audit-task.ts';
import type { Audit, Part, Probe } from './format.ts';

export type OnAudited = (task: string, findings: number, done: number, total: number) => void;

/** Refuses a bad task before anything is tried. */
async function loadAll(settings: TaskSettings): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const entry of chosenTasks(settings)) {
    const task = await loadTask(entry);
    for (const seed of settings.options.seeds) instantiate(task, seed);
    tasks.push(task);
  }
  return tasks;
}

function sumUp(probes: readonly Probe[], tasks: readonly Task[], seeds: number[]): Audit {
  const findings = probes.flatMap((probe) => probe.findings);
  const counts = [...groupBy(probes, ({ counted }) => counted)].map(([counted, own]) => {
    const held = own.filter((probe) => probe.findings.length === 0).length;
    return [counted, { held, tried: own.length }] as const;
  });
  return {
    format: 'pruefstand-audit/1',
    ok: findings.length === 0,
    tasks: tasks.length,
    versions: Object.fromEntries(
      tasks.map((task) => {
        const { taskVersion, scoringVersion } = versionsOf(task, null);
        return [task.id, [taskVersion, scoringVersion]];
      }),
    ),
    seeds,
    counts: Object.fromEntries(counts),
    weakTasks: [...new Set(findings.map(({ task }) => task))],
    shakyPlans: [...new Set(probes.flatMap(({ shakyPlan }) => shakyPlan ?? []))],
    findings,
  };
}

/** Audits the chosen tasks, several at once in one browser. */
export async function auditTasks(
  settings: TaskSettings,
  parts: readonly Part[],
  onAudited: OnAudited,
): Promise<Audit> {
  const { seeds, timeout, workers = defaultWorkers() + 1, browser: setting } = settings.options;
  const tasks = await loadAll(settings);
  const browser = await launchSharedBrowser(setting);
  let done = 0;

  async function auditOne(task: Task): Promise<Probe[]> {
    const probes = await new TaskAudit(browser, task, { seeds, parts, limitMs: timeout * 1000 })
      .run()
      .catch((error: unknown): Probe[] => {
        const finding = { task: task.id, seed: seeds[0] ?? 0, detail: messageOf(error) };
        return [{ counted: 'reference', findings: [{ ...finding, kind: 'error' }] }];
      });
    if (!browser.isConnected()) throw new Error('The browser was lost during the audit.');
    done += 1;
    onAudited(task.id, probes.flatMap(({ findings }) => findings).length, done, tasks.length);
    return probes;
  }

  try {
    const probes = await pMap(tasks, auditOne, { concurrency: workers });
    return sumUp(probes.flat(), tasks, seeds);
  } finally {
    await browser.close();
  }
}
