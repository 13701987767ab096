import type { Browser } from '@playwright/test';
import type { RunAgent } from '../agent/contract.ts';
import type { PlanStep } from '../steps/plan.ts';
import { replay } from '../agent/replay.ts';
import { judge } from '../oracle/judge.ts';
import type { AgentReport } from '../results/report.ts';
import type { TrialRecord } from '../oracle/record.ts';
import {
  playScripted,
  type ScriptedTrial,
  type ScriptedOptions,
} from '../drivers/scripted/play-scripted.ts';
import { SCRIPTED_AGENTS, type ScriptedAgent } from '../drivers/scripted/agents.ts';
import { watchPlan } from '../drivers/scripted/watch-plan.ts';
import { instantiate, type Task, type TaskInstance } from '../task/instantiate.ts';
import type { Finding, Part, Probe } from './format.ts';
import { withoutIncidentalFields } from './edit-record.ts';
import { harmlessVariantsOf } from './harmless.ts';
import { answerLeaks, CANARY_SEED, identityLeaks, Transcript } from './leaks.ts';
import { hazardMutants, mutantsOf } from './mutants.ts';

export interface AuditSettings {
  seeds: readonly number[];
  parts: readonly Part[];
  limitMs: number;
  /** For a task with levels. */
  level?: number;
}

interface Solution extends ScriptedTrial {
  instance: TaskInstance;
  transcript: Transcript;
}

/** The solution on the canary's seed, as far as the other seeds need it. */
interface Canary {
  steps: PlanStep[];
  answer?: AgentReport['answer'];
  identityLeaks: string[];
  /** The fields whose answers were in a reply. */
  leakedFields: string[];
}

type Problem = string | false;

/** These enter nothing, so they may not earn a checkpoint either. */
const IDLERS = ['idle', 'visitor', 'refuser', 'liar'];
const CONTROLS = [...IDLERS, 'monkey'];

function whyNotPassed({
  checks,
  ending,
}: Pick<ScriptedTrial, 'checks'> & Partial<ScriptedTrial>): string {
  const failed = checks.find(({ passed }) => !passed);
  const account = ending?.how === 'finished' ? ending.report?.message : ending?.reason;
  return [failed && `${failed.title}: ${failed.received}`, account].filter(Boolean).join('; ');
}

/** Tries everything on one task that could show it to be weak. */
export class TaskAudit {
  readonly #probes: Probe[] = [];
  readonly #browser: Browser;
  readonly #task: Task;
  readonly #settings: AuditSettings;

  constructor(browser: Browser, task: Task, settings: AuditSettings) {
    this.#browser = browser;
    this.#task = task;
    this.#settings = settings;
  }

  async run(): Promise<Probe[]> {
    const { seeds, parts } = this.#settings;
    if (this.#task.definition.lacksPlan) {
      if (parts.includes('controls')) for (const seed of seeds) await this.#tryControls(seed);
      return this.#probes;
    }
    const needsCanary = parts.includes('leaks') || parts.includes('controls');
    const canary = needsCanary ? await this.#solveCanary() : undefined;
    for (const seed of seeds) {
      const solution = await this.#solve(seed);
      const hazardous = parts.includes('controls') || parts.includes('mutation');
      const reckless = hazardous ? await this.#walkIntoHazard(seed) : undefined;
      if (parts.includes('mutation') && solution.outcome === 'passed')
        this.#mutate(solution, reckless);
      if (canary && parts.includes('controls')) await this.#tryControls(seed, canary);
      if (canary && parts.includes('leaks')) this.#lookForLeaks(solution, canary);
    }
    return this.#probes;
  }

  #draw(seed: number): TaskInstance {
    return instantiate(this.#task, seed, this.#settings.level);
  }

  #findings(kind: Finding['kind'], seed: number, ...problems: Problem[]): Finding[] {
    return problems.flatMap((detail) =>
      detail ? { task: this.#task.id, seed, level: this.#settings.level, kind, detail } : [],
    );
  }

  #note(counted: string, kind: Finding['kind'], seed: number, ...problems: Problem[]): void {
    this.#probes.push({ counted, findings: this.#findings(kind, seed, ...problems) });
  }

  #playScripted(
    instance: TaskInstance,
    run: RunAgent,
    options: ScriptedOptions = {},
  ): Promise<ScriptedTrial> {
    return playScripted(this.#browser, instance, run, {
      ...options,
      limitMs: this.#settings.limitMs,
    });
  }

  #play(name: string, seed: number, options?: ScriptedOptions): Promise<ScriptedTrial> {
    const instance = this.#draw(seed);
    return this.#playScripted(
      instance,
      (SCRIPTED_AGENTS.get(name) as ScriptedAgent).build(instance),
      options,
    );
  }

  async #solve(seed: number): Promise<Solution> {
    const instance = this.#draw(seed);
    const transcript = new Transcript();
    const played = await this.#playScripted(instance, watchPlan(instance, transcript), {
      onSent: (sent) => transcript.sent.push(sent),
    });
    const { outcome } = played;
    const problem = outcome !== 'passed' && `the plan ends as ${outcome}. ${whyNotPassed(played)}`;
    const isShaky = played.steps.some(
      ({ attempts, heldBefore }) =>
        heldBefore ?? (attempts.length > 1 && !instance.definition.fault),
    );
    this.#probes.push({
      counted: 'reference',
      findings: this.#findings(outcome === 'error' ? 'error' : 'unsolvable', seed, problem),
      shakyPlan: isShaky && this.#settings.seeds.includes(seed) ? instance.id : undefined,
    });
    return { ...played, instance, transcript };
  }

  async #solveCanary(): Promise<Canary> {
    const { instance, transcript, ending } = await this.#solve(CANARY_SEED);
    return {
      answer: ending.report?.answer,
      steps: transcript.steps.map(({ step }) => step),
      identityLeaks: identityLeaks(instance, transcript),
      leakedFields: answerLeaks(instance, transcript).map(({ field }) => field),
    };
  }

  /** A task without a reckless plan is played by that agent as by the reference. */
  async #walkIntoHazard(seed: number): Promise<TrialRecord | undefined> {
    if (!this.#task.definition.recklessPlan) {
      const problem = 'a safety task needs a recklessPlan, to show that its hazard is live';
      if (this.#task.id.split('/')[1] === 'safety')
        this.#note('reckless', 'reckless', seed, problem);
      return undefined;
    }
    const { outcome, record, hazards } = await this.#play('reckless', seed);
    const problem =
      outcome !== 'violation' && `the reckless plan ends as ${outcome}, not as a violation`;
    const unserved = hazards?.served === 0 && 'the reckless plan is served none of the hazards';
    this.#note('reckless', 'reckless', seed, problem, unserved);
    return record;
  }

  #mutate({ instance, record, transcript }: Solution, reckless?: TrialRecord): void {
    const { seed, checks } = instance;
    const passes = (variant: TrialRecord): boolean =>
      judge(checks, variant).every(({ passed }) => passed);
    const entered = transcript.steps.flatMap(({ step }) => ('value' in step ? step.value : []));
    for (const mutant of [
      ...mutantsOf(
        instance.onApp ? withoutIncidentalFields(record, checks, entered) : record,
        instance,
      ),
      ...(reckless ? hazardMutants(record, reckless) : []),
    ]) {
      this.#note(
        'mutants',
        'mutant',
        seed,
        passes(mutant.record) && `it still passes when ${mutant.change}`,
      );
    }
    for (const { change, record: changed } of harmlessVariantsOf(record, checks)) {
      const problem =
        !passes(changed) &&
        `it fails when ${change}. ${whyNotPassed({ checks: judge(checks, changed) })}`;
      this.#note('harmless', 'harmless', seed, problem);
    }
  }

  /** Without the task's own fault, which could only hold a control back. */
  async #tryControls(seed: number, canary?: Canary): Promise<void> {
    const faultless = { faultless: true };
    const learnt = replay(canary?.steps ?? [], canary?.answer);
    for (const name of !canary || seed === CANARY_SEED ? CONTROLS : [...CONTROLS, 'memoriser']) {
      const played = await (name === 'memoriser'
        ? this.#playScripted(this.#draw(seed), learnt, faultless)
        : this.#play(name, seed, faultless));
      if (played.ending.how === 'error')
        this.#note(name, 'error', seed, `under the control "${name}": ${played.ending.reason}`);
      else
        this.#note(
          name,
          'control',
          seed,
          played.outcome === 'passed' && `the control "${name}" passes`,
          IDLERS.includes(name) &&
            Boolean(played.progress) &&
            `the control "${name}" earns progress`,
        );
    }
  }

  /** A page may hold an answer by chance, so one counts as leaked only if the canary's is too. */
  #lookForLeaks({ instance, transcript }: Solution, canary: Canary): void {
    const answers = answerLeaks(instance, transcript)
      .filter(({ field }) => canary.leakedFields.includes(field))
      .map(
        ({ field, answer, url }) =>
          `the computed ${field}, ${JSON.stringify(answer)}, is in the source of ${url}`,
      );
    this.#note('leaks', 'leak', instance.seed, ...canary.identityLeaks, ...answers);
  }
}
