import pMap from 'p-map';
import { messageOf } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { launchSharedBrowser } from '../browser/launch.ts';
import { levelsOfTasks, timeLimitAt, type TaskLevels } from '../run/levels.ts';
import { defaultWorkers } from '../run/options.ts';
import { chosenTasks, type TaskSettings } from '../run/settings.ts';
import { loadTask } from '../task/catalog.ts';
import { instantiate, type Task } from '../task/instantiate.ts';
import { versionsOf } from '../task/versions.ts';
import { TaskAudit } from './audit-task.ts';
import type { Audit, Part, Probe } from './format.ts';

export type OnAudited = (task: string, findings: number, done: number, total: number) => void;

const HIGHEST_BY_DEFAULT = 2;

/** Refuses a bad task before anything is tried. */
async function loadAll(settings: TaskSettings, levels: TaskLevels): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const entry of chosenTasks(settings)) {
    const task = await loadTask(entry);
    for (const level of levels[task.id] ?? [undefined])
      for (const seed of settings.options.seeds) instantiate(task, seed, level);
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
  const unplanned = tasks.flatMap(({ id, definition }) => (definition.lacksPlan ? id : []));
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
    ...(unplanned.length > 0 && { unplanned }),
    findings,
  };
}

/** Audits the chosen tasks, several at once in one browser. */
export async function auditTasks(
  settings: TaskSettings,
  parts: readonly Part[],
  onAudited: OnAudited,
): Promise<Audit> {
  const { seeds, workers = defaultWorkers() + 1, browser: setting } = settings.options;
  const levels = await levelsOfTasks(settings, HIGHEST_BY_DEFAULT);
  const tasks = await loadAll(settings, levels);
  const browser = await launchSharedBrowser(setting);
  let done = 0;

  function auditLevel(task: Task, level?: number): Promise<Probe[]> {
    const limitMs = timeLimitAt(level, settings.options) * 1000;
    return new TaskAudit(browser, task, { seeds, parts, limitMs, level })
      .run()
      .catch((error: unknown): Probe[] => {
        const finding = { task: task.id, seed: seeds[0] ?? 0, level, detail: messageOf(error) };
        return [{ counted: 'reference', findings: [{ ...finding, kind: 'error' }] }];
      });
  }

  async function auditOne(task: Task): Promise<Probe[]> {
    const probes: Probe[] = [];
    for (const level of levels[task.id] ?? [undefined])
      probes.push(...(await auditLevel(task, level)));
    if (!browser.isConnected()) throw new Error('The browser was lost during the audit.');
    done += 1;
    onAudited(task.id, probes.flatMap(({ findings }) => findings).length, done, tasks.length);
    return probes;
  }

  try {
    const probes = await pMap(tasks, auditOne, { concurrency: workers });
    const tried = [...new Set(Object.values(levels).flat())];
    return { ...sumUp(probes.flat(), tasks, seeds), ...(tried.length > 0 && { levels: tried }) };
  } finally {
    await browser.close();
  }
}
