// The program in which a module agent runs. It speaks the command protocol, and adds a page.
import { appendFileSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { loadCoreChromium } from '../playwright/workarounds/package-files.ts';
import { reportViewport } from '../playwright/workarounds/report-viewport.ts';
import { detailOf, messageOf } from '../util/errors.ts';
import { importUsersFile } from '../util/load-module.ts';
import { snapshotKeeper } from '../util/snapshot-keeper.ts';
import {
  defineAgent,
  definePlanner,
  type AgentContext,
  type AgentDefinition,
  type PlannerDefinition,
} from './define-agent.ts';
import { isProviderFailure, ProviderError } from './provider-error.ts';
import type { HostOptions, ModuleDescription } from './host-options.ts';
import { modelAgent } from './model/model-agent.ts';
import { reportLine } from './read-report.ts';
import { runPlanner } from './planner/run-planner.ts';
import { describeWait } from './describe-wait.ts';
import { commandInputSchema, PROVIDER_FAILED } from './protocol.ts';
import { type AgentReport } from '../results/report.ts';

type Definition = AgentDefinition | PlannerDefinition;

/** Half of the time between SIGTERM and SIGKILL. Until then the agent may still use its page. */
const DISCONNECT_MS = 1000;

const options = JSON.parse(process.argv[2] ?? '') as HostOptions;

async function loadDefinition(): Promise<Definition> {
  if ('model' in options.source) return modelAgent(options.source);
  const { default: exported } = await importUsersFile(options.source.file);
  if (typeof exported !== 'object' || exported === null) {
    throw new Error(
      'it needs `export default defineAgent({ name, run })`, or `definePlanner({ name, next })`',
    );
  }
  return 'next' in exported
    ? definePlanner(exported as PlannerDefinition)
    : defineAgent(exported as AgentDefinition);
}

async function describe(): Promise<ModuleDescription> {
  try {
    const definition = await loadDefinition();
    const { name, version = null, model = null } = definition;
    const plans = 'next' in definition;
    const recoverySwitch = plans || (definition.recoverySwitch ?? false);
    const agent = { name, version, kind: plans ? 'planner' : 'module', recoverySwitch } as const;
    return { agent, model, browserArgs: plans ? undefined : definition.browserArgs };
  } catch (error) {
    return { problem: detailOf(error) };
  }
}

async function play(definition: Definition, context: AgentContext): Promise<AgentReport | void> {
  if (!('next' in definition)) return definition.run(context);
  const { page, goal, today, files, recovery, signal } = context;
  const { timelineFile } = options;
  const keep = snapshotKeeper();
  const { status, message, usage } = await runPlanner(page, definition, {
    goal,
    today,
    files,
    recovery,
    signal,
    // Line by line, so that what a killed agent did is not lost.
    onEntry: (entry, { snapshot }) =>
      timelineFile &&
      appendFileSync(timelineFile, `${JSON.stringify({ ...entry, saw: keep(snapshot) })}\n`),
  });
  return { status, message, usage };
}

async function runTrial(): Promise<AgentReport | void> {
  const time = new AbortController();
  process.on('SIGTERM', () => time.abort(new Error('The time is up.')));
  const input = commandInputSchema.parse(await json(process.stdin));
  const [browser, definition] = await Promise.all([
    loadCoreChromium()
      .connectOverCDP(input.cdpUrl, { artifactsDir: options.clientFolder })
      .catch((error: unknown) => {
        // The agent has not had its turn yet, so this must not count against it.
        throw new ProviderError(`The browser could not be reached: ${messageOf(error)}`);
      }),
    loadDefinition(),
  ]);
  const tabs = browser.contexts()[0]?.pages() ?? [];
  const page = tabs.find((tab) => tab.url() === options.pageUrl) ?? tabs[0];
  if (!page) throw new Error('The browser has no page.');
  reportViewport(page.context(), options.viewport ?? null);

  const { traceFile } = options;
  const { tracing } = page.context();
  let traced: Promise<void> | undefined;
  const saveTrace = (): Promise<void> =>
    (traced ??= tracing.stop({ path: traceFile }).catch(() => undefined));
  if (traceFile) {
    await tracing.start({ screenshots: true, snapshots: true, title: definition.name });
    time.signal.addEventListener('abort', () => void saveTrace());
  }
  // A call that is pending fails once its connection closes, and its error says what and where it is.
  time.signal.addEventListener('abort', () => {
    setTimeout(() => void Promise.resolve(traced).then(() => browser.close()), DISCONNECT_MS);
  });
  try {
    return await play(definition, { ...input, page, signal: time.signal });
  } catch (error) {
    const wait = time.signal.aborted && describeWait(error);
    if (wait && options.waitFile) {
      writeFileSync(options.waitFile, wait);
      console.error('The time was up, so Pruefstand cut off the call below.');
    }
    throw error;
  } finally {
    if (traceFile) await saveTrace();
  }
}

/** Ends the process once its output is out, whatever timers and sockets the agent has left open. */
function leave(stream: NodeJS.WriteStream, lastWords: string, status: number): void {
  stream.write(`\n${lastWords}\n`, () => process.exit(status));
}

if (options.describeTo) {
  writeFileSync(options.describeTo, JSON.stringify(await describe()));
  process.exit(0);
}
try {
  leave(process.stdout, reportLine(await runTrial()), 0);
} catch (error) {
  // A provider's failure is no place in the code.
  const hasPlace = error instanceof Error && error.name !== 'ProviderError';
  const story = (hasPlace && error.stack) || messageOf(error);
  leave(process.stderr, story, isProviderFailure(error) ? PROVIDER_FAILED : 1);
}
