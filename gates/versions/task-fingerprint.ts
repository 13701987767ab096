import { serveTask } from '../../fixtures-server/serve-task.ts';
import { judge } from '../../src/oracle/judge.ts';
import { entriesOf, type TrialRecord } from '../../src/oracle/record.ts';
import type { Value } from '../../src/oracle/values.ts';
import { instantiate, type Task, type TaskInstance } from '../../src/task/instantiate.ts';
import { hashOf } from '../../src/util/source-files.ts';
import { Client, type Request } from './client.ts';
import { delays } from './timers.ts';

const SEEDS = [...Array(20).keys()];

export interface TaskFingerprint {
  /** What the agent is given: the goal and the files. */
  goal: string;
  /** What the site answers and accepts, its own fault included. */
  pages: string;
  checks: string;
}

export function digestOf(value: unknown): string {
  return hashOf(value).slice(0, 12);
}

/** What a site did with a client's requests, apart from when. */
export function behaviourOf({ replies }: Client, record: TrialRecord): unknown {
  const writes = entriesOf(record, 'write').map(({ request, name, kind, fields, key, before }) => [
    [request, name, kind, key],
    [fields, before].map((all) => Object.entries(all ?? {}).sort()),
  ]);
  return [replies, writes, entriesOf(record, 'fault'), delays.splice(0)];
}

/** A function has no JSON form, so a value is also asked about spellings near its own. */
function withProbes(value: Value): unknown {
  const written = value.meaning && 'value' in value.meaning ? value.meaning.value : value.expected;
  const text = String(written);
  const probes = [written, text.toUpperCase(), text.toLowerCase(), `${text}0`, text.slice(1), ''];
  return [value.expected, value.meaning, probes.map((probe) => value.matches(probe))];
}

function checksOf({ checks }: TaskInstance): string {
  return JSON.stringify(checks, (_key, part: unknown) => {
    if (part instanceof RegExp) return String(part);
    return typeof (part as Partial<Value> | null)?.matches === 'function'
      ? withProbes(part as Value)
      : part;
  });
}

/** Replays the route, and then crawls the site. Also says whether the route alone solves the task. */
async function visit(
  instance: TaskInstance,
  route: readonly Request[],
): Promise<{ behaviour: unknown; isSolved: boolean }> {
  const server = await serveTask(instance);
  try {
    const client = new Client(server.origins, instance.files);
    await client.send(['GET', 'main', instance.definition.start ?? '/']);
    for (const request of route.slice(1)) await client.send(request);
    await client.crawl();
    const record = server.seal();
    const ofRoute = record.filter((entry) => 'request' in entry && entry.request <= route.length);
    const isSolved = judge(instance.checks, ofRoute).every(({ passed }) => passed);
    return { behaviour: behaviourOf(client, record), isSolved };
  } finally {
    await server.close();
  }
}

/** Digests of what an agent can meet in a task. No comment and no name in the source is part of them. */
export async function fingerprintOf(
  task: Task,
  route: readonly Request[],
): Promise<TaskFingerprint & { isSolved: boolean }> {
  const { levels = 1 } = task.definition;
  // A task with levels has one seed at each.
  const instances = SEEDS.slice(0, task.definition.levels).map((seed) =>
    instantiate(task, seed, (seed % levels) + 1),
  );
  const given = instances.map(({ goal, files }) => [
    goal,
    Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('hex')]),
  ]);
  const { behaviour, isSolved } = await visit(instantiate(task, 0), route);
  return {
    goal: digestOf(given),
    pages: digestOf(behaviour),
    checks: digestOf(instances.map(checksOf)),
    isSolved,
  };
}
