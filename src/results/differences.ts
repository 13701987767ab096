import { hashOf } from '../util/source-files.ts';
import type { Provenance, RunPlan } from './format.ts';

type Suites = RunPlan['suites'];
type Identity = Pick<Provenance, 'agent' | 'model'>;

export function taskSetHashOf(suites: Suites): string {
  return hashOf(suites.map(({ name, hash }) => [name, hash]).sort());
}

/** How two agents differ, in words. */
export function agentDifferences(one: Identity, other: Identity): string[] {
  const parts = {
    agent: [one.agent.name, other.agent.name],
    version: [one.agent.version, other.agent.version],
    model: [one.model, other.model],
    // A run from before there were tools names none.
    tools:
      one.agent.tools && other.agent.tools
        ? [one.agent.tools.join(), other.agent.tools.join()]
        : [],
  };
  const named = Object.entries(parts)
    .filter(([, [was, is]]) => was !== is)
    .map(
      ([part, values]) =>
        `${part === 'version' ? "the agent's version" : part}: ${values.map((value) => JSON.stringify(value)).join(' against ')}`,
    );
  const isEdited = named.length === 0 && one.agent.hash !== other.agent.hash;
  return isEdited ? ['agent: its command or its code has changed'] : named;
}

/** How two task sets differ, in words. */
export function suiteDifferences(one: Suites, other: Suites): string[] {
  const names = new Set([...one, ...other].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const hashes = [one, other].map((suites) => suites.find((suite) => suite.name === name)?.hash);
    if (hashes[0] === hashes[1]) return [];
    const [was, is] = hashes.map((hash) => (hash ? `hash ${hash.slice(0, 12)}` : 'absent'));
    return `task set: the suite ${name}, ${was} against ${is}`;
  });
}
