import { readFileSync } from 'node:fs';
import { project } from './agents.ts';
import { workFolder } from './processes.ts';

const SITE = `import { defineSite } from 'pruefstand';
  export const desk = defineSite({
    name: 'desk',
    writes: { word: 'commit' },
    state: () => ({}),
    routes(app, { accept }) {
      app.get('/', (_request, reply) => reply.type('text/html').send('<h1>Desk</h1>'));
      app.post('/', (request) => (accept(request, 'word', { word: request.body }), 'ok'));
    },
  });`;

export function taskSource(name, expected = `'${name}'`) {
  return `import { commit, defineTask, text } from 'pruefstand';
    import { desk } from '../../_desk.mjs';
    export default defineTask({ site: desk, data: () => ({ given: 0 }), goal: () => '${name}',
      checks: () => [commit('word', { word: text(${expected}) })], plan: async () => {} });`;
}

// What it does is in its environment, by goal, so that it stays the same agent.
const AGENT = `import { appendFileSync } from 'node:fs';
  const { PRUEFSTAND_GOAL: goal, PRUEFSTAND_START_URL: url } = process.env;
  const deeds = (process.env['ON_' + goal] ?? 'send').split(' ');
  if (deeds.includes('send') || deeds.includes('wrong'))
    await fetch(url, { method: 'POST', body: deeds.includes('send') ? goal : 'wrong' });
  appendFileSync('turns', goal);
  if (deeds.includes('hang')) setInterval(() => {}, 1000);
  if (deeds.includes('provider')) process.exit(75);`;

export const QUICK_RUN = {
  PRUEFSTAND_SUITE: 'own',
  PRUEFSTAND_AGENT_COMMAND: 'node agent.mjs',
  PRUEFSTAND_WORKERS: '1',
};

/** A project with one tiny task for each letter, and a command that solves them without a browser. */
export function quickSuite(letters) {
  const tasks = [...letters].map((name) => [
    `pruefstand/tasks/own/desk/${name}.mjs`,
    taskSource(name),
  ]);
  project({
    'pruefstand/tasks/_desk.mjs': SITE,
    'agent.mjs': AGENT,
    turns: '',
    ...Object.fromEntries(tasks),
  });
}

/** The goals that the agent has been given, in order. */
export function turns() {
  return readFileSync(workFolder('turns'), 'utf8');
}
