import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { signalProcess } from '../../../src/processes/process-tree.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { keyText } from '../../../src/results/trials.ts';
import { moduleAgent, SIGN_IN, SIGNS_IN } from '../../self/support/agents.ts';
import { newFolder, pruefstand, resultsIn, trialEnds, WORK, type Running } from '../programs.ts';
import {
  descendantsOf,
  listeningSockets,
  livingProcesses,
  procFile,
  socketsOf,
  type Process,
} from './processes.ts';

export const VICTIMS = {
  browser: ({ command }: Process) =>
    command.includes('--remote-debugging-pipe') && !/^\/bin\/sh|--type=/.test(command),
  worker: ({ command }: Process) => command.includes('workerProcessEntry'),
  runner: ({ command }: Process) => command.includes('standalone.config'),
};

export interface Round {
  victim: keyof typeof VICTIMS;
  agent: 'reference' | 'module';
  /** Both must have passed: the trials first, and then the time from when the victim is there. */
  afterTrials?: number;
  afterMs?: number;
}

const SEEDS = [0, 1, 2, 3];
const CACHES = /^(playwright-transform-cache|jiti|node-jiti|node-compile-cache)/;
const CLEAN_UP_MS = 10_000;

function agentFlags(agent: Round['agent']): string[] {
  if (agent === 'reference') return [];
  const file = path.join(WORK, 'agent.mjs');
  const ours = JSON.stringify(path.join(PACKAGE_ROOT, 'dist/src/index.js'));
  writeFileSync(file, moduleAgent(SIGNS_IN).replace("'pruefstand'", ours));
  return ['--agent', file];
}

function scoredFiles(out: string): Map<string, string> {
  const names = readdirSync(out, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => name.endsWith('trial.json'));
  const texts = files.map((name) => [name, readFileSync(path.join(out, name), 'utf8')] as const);
  return new Map(texts.filter(([, text]) => JSON.parse(text).trial.outcome !== 'error'));
}

/** Gives what was running at that moment, or nothing if the run had ended. */
async function strike(
  { child, lines }: Running,
  { victim, afterTrials = 0, afterMs = 0 }: Round,
): Promise<Process[]> {
  for (let due = Infinity; child.exitCode === null; await pause(50)) {
    const family = descendantsOf(child.pid);
    const found = family.find(VICTIMS[victim]);
    if (found && trialEnds({ lines }).length >= afterTrials)
      due = Math.min(due, Date.now() + afterMs);
    if (!found || Date.now() < due) continue;
    const listening = listeningSockets();
    const seen = family.map((member) => ({
      ...member,
      ports: socketsOf(member.pid).filter((socket) => listening.includes(socket)),
    }));
    signalProcess(found.pid, 'SIGKILL');
    return seen;
  }
  return [];
}

function leftovers(temporary: string, family: (Process & { ports?: string[] })[]): string[] {
  const isOurs = ({ pid, command }: Process): boolean =>
    family.some((member) => member.pid === pid) ||
    (command + procFile(pid, 'environ')).includes(temporary);
  const listening = listeningSockets();
  return [
    ...livingProcesses()
      .filter(isOurs)
      .map(({ command }) => `a process stays: ${command.slice(0, 100)}`),
    ...family
      .flatMap(({ ports = [] }) => ports)
      .filter((socket) => listening.includes(socket))
      .map(() => 'a port stays open'),
    ...readdirSync(temporary)
      .filter((name) => !CACHES.test(name))
      .map((name) => `a temporary file stays: ${name}`),
  ];
}

/** Kills one process of a small run, resumes the run, and says what is wrong afterwards. */
export async function killAndResume(
  round: Round,
): Promise<{ struck: boolean; reruns: number; problems: string[] }> {
  const [out, temporary] = [newFolder(), newFolder()];
  const env = { TMPDIR: temporary };
  const trials = ['--task', SIGN_IN, '--seeds', SEEDS.join(), '--project', 'recovery-on'];
  const flags = ['run', ...trials, ...agentFlags(round.agent), '--out', out];

  const first = pruefstand(flags, env);
  const family = await strike(first, round);
  await first;
  const before = scoredFiles(out);
  // Before the plan is written, there is no run to resume.
  const hasBegun = existsSync(path.join(out, 'plan.json'));
  const second = await pruefstand(hasBegun ? [...flags, '--resume'] : flags, env);

  const problems: string[] = [];
  if (second.status !== 0) problems.push(second.lines.map(({ text }) => text).join('\n'));
  const run = second.status === 2 ? undefined : resultsIn(out);
  const passed = run?.trials.filter(({ outcome }) => outcome === 'passed').map(keyText) ?? [];
  if (
    [run?.trials.length, run?.summary[0].total, new Set(passed).size].some(
      (n) => n !== SEEDS.length,
    )
  )
    problems.push('not each trial has passed, and is counted once');
  const after = scoredFiles(out);
  for (const [name, text] of before) if (after.get(name) !== text) problems.push(`${name} changed`);

  const deadline = Date.now() + CLEAN_UP_MS;
  while (leftovers(temporary, family).length > 0 && Date.now() < deadline) await pause(200);
  problems.push(...leftovers(temporary, family));
  return { struck: family.length > 0, reruns: run?.reruns ?? 0, problems };
}
