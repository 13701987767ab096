import path from 'node:path';
import { countRepeatedCommits } from '../oracle/judge-writes.ts';
import { entriesOf } from '../oracle/record.ts';
import { FILES, storeTrial, trialFolder } from '../results/folder.ts';
import type { TrajectoryEvent, Trial, TrialKey } from '../results/format.ts';
import { requestEvents } from '../results/request-events.ts';
import { blankTrial } from '../results/trials.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { versionsOf } from '../task/versions.ts';
import { inEveryString, type Redact } from '../util/secrets.ts';
import { writeWhole } from '../util/write-file.ts';
import { failureMessage } from './failure-message.ts';
import { describeLastStep } from './last-step.ts';
import type { Session } from './session.ts';
import type { PlannerStep } from './trajectory.ts';
import type { Verdict } from './verdict.ts';

/** A trial's place in a run. */
export interface RunEntry extends Pick<Trial, 'reruns' | 'timeLimit'> {
  runFolder: string;
  key: TrialKey;
  /** The command that runs the trial again. */
  reproduce: string;
  redact: Redact;
}

/** Also hides the passwords and tokens of the task's app. */
export function alsoHiding(task: TaskInstance | undefined, redact: Redact): Redact {
  return (text) => redact(task?.secrets?.redact(text) ?? text);
}

/** What a reader of the verdict should know. */
function notesOn({ task, apps, record = [] }: Session<TaskInstance>): string[] | undefined {
  const unreset = apps.filter(({ reset }) => reset === false);
  const notes = [
    ...(task.definition.lacksPlan
      ? ['The task has no plan, so nobody has shown it solvable.']
      : []),
    ...unreset.map(
      ({ name }) => `Nothing resets the app "${name}", so a trial meets what earlier ones wrote.`,
    ),
    ...entriesOf(record, 'note').map(({ text }) => text),
  ];
  return notes.length > 0 ? notes : undefined;
}

/** Writes `trial.json`. `details` are those that only a session knows. */
export function storeVerdict(
  task: TaskInstance,
  { outcome, checks, ending, progress, hazards }: Verdict,
  entry: RunEntry,
  details: Partial<Trial> = {},
): Trial {
  const { runFolder, key, reproduce, reruns, timeLimit } = entry;
  const redact = alsoHiding(task, entry.redact);
  const { status, message: said, notes } = ending.report ?? {};
  const message = said && (task.secrets?.redact(said) ?? said);
  const hasAccount = (status ?? message) !== undefined;
  const trial: Trial = {
    ...blankTrial(key, outcome),
    ...versionsOf(task, key.fault),
    ...(task.level && { level: task.level, timeLimit }),
    checks,
    progress,
    hazards,
    goal: task.storedGoal,
    ...(task.onApp && { onApp: true }),
    twinOf: task.definition.twinOf,
    ...details,
    report: hasAccount ? { status, message } : undefined,
    reportNotes: notes,
    ending:
      ending.how === 'finished' ? undefined : { how: ending.how, reason: redact(ending.reason) },
    reruns,
    reproduce: entry.redact(reproduce),
  };
  const failure = failureMessage(trial);
  trial.failure = failure && redact(failure);
  storeTrial(runFolder, trial);
  return trial;
}

/** Of the injected fault, or else of the task's own. Undefined where the trial has neither. */
function faultFired({ task, options, record }: Session<TaskInstance>): boolean | undefined {
  const isInjected = Boolean(options.injected?.length);
  const hasOwn = task.definition.fault !== undefined && !options.faultless;
  if (!record || (!isInjected && !hasOwn)) return undefined;
  return entriesOf(record, 'fault').some(({ laid = false }) => laid === isInjected);
}

/** What the server, the browser and the planner saw, in order. */
export function eventsOf({ trajectory, record = [] }: Session): TrajectoryEvent[] | undefined {
  const { events, plannerSteps = [], actions = [] } = trajectory;
  if (!events) return undefined;
  const eventOf = ({ description, ...step }: PlannerStep): TrajectoryEvent => ({
    ...step,
    kind: 'step',
    text: step.problem ? `${description}: failed: ${step.problem}` : description,
  });
  // What the loop made of a planner's steps is stored beside the events.
  const outlines = plannerSteps.map(({ at, url, description, problem, thought, usage, saw }) => ({
    at,
    url,
    description,
    problem,
    thought,
    usage,
    saw,
  }));
  const planned = [...outlines, ...actions].map(eventOf);
  return [...requestEvents(record), ...events, ...planned].sort((one, other) => one.at - other.at);
}

/** Writes an ended session's trajectory and result into its run. */
export function storeSession(
  session: Session<TaskInstance>,
  verdict: Verdict,
  entry: RunEntry,
): Trial {
  const { stepStarts, actions, usage, browser } = session.trajectory;
  const steps = session.trajectory.steps?.map((step, at) => ({ ...step, at: stepStarts?.[at] }));
  const events = eventsOf(session);
  if (steps ?? events) {
    const file = path.join(trialFolder(entry.runFolder, entry.key), FILES.trajectory);
    const trajectory = { format: 'pruefstand-trajectory/1', steps, events };
    writeWhole(
      file,
      `${JSON.stringify(trajectory, inEveryString(alsoHiding(session.task, entry.redact)), 2)}\n`,
    );
  }
  const attempts = steps?.flatMap((step) => step.attempts);
  const { ending } = verdict;
  const told =
    ending.how === 'timeout'
      ? { ...ending, reason: `${ending.reason}\n${describeLastStep(session.trajectory)}` }
      : ending;
  return storeVerdict(session.task, { ...verdict, ending: told }, entry, {
    attempts: attempts?.length ?? null,
    recoveries: attempts?.filter(({ recovery }) => recovery).length ?? null,
    durationMs: session.durationMs,
    browser,
    notes: notesOn(session),
    faultFired: faultFired(session),
    duplicateWrites: session.record && countRepeatedCommits(entriesOf(session.record, 'write')),
    usage: verdict.ending.report?.usage ?? usage,
    steps:
      (steps ?? actions?.filter(({ action, problem }) => action ?? problem))?.length ??
      (events?.filter(({ kind }) => kind === 'action').length || undefined),
  });
}
