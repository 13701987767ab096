import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { serveTask } from '../../fixtures-server/serve-task.ts';
import { injectedFault } from '../../src/drivers/inject-fault.ts';
import { commit } from '../../src/oracle/checks.ts';
import { text } from '../../src/oracle/values.ts';
import { defineTask } from '../../src/task/define-task.ts';
import { instantiate } from '../../src/task/instantiate.ts';
import { defineSite } from '../../src/task/site.ts';
import { Client } from './client.ts';
import { behaviourOf, digestOf } from './task-fingerprint.ts';

const SEEDS = [0, 1, 2, 3, 4, 5];
const WRITES = [0, 1, 2];

const site = defineSite({
  name: 'probe',
  writes: { note: 'commit' },
  state: () => ({}),
  routes(app, { accept }) {
    app.get('/*', (_request, reply) => reply.type('text/html').send('<body></body>'));
    app.post('/', (request, reply) => {
      accept(request, 'note', {});
      return reply.redirect('/saved', 303);
    });
  },
});

const definition = defineTask({
  site,
  data: () => ({ given: null }),
  goal: () => 'None.',
  checks: () => [commit('note', { text: text('') })],
  plan: () => Promise.resolve(),
});

async function behaviourAt(name: string, seed: number): Promise<unknown> {
  const instance = instantiate({ id: 'probe/probe/probe', file: '', definition }, seed);
  const route = { forms: WRITES, pages: WRITES, writes: WRITES, stored: WRITES };
  const server = await serveTask(instance, {
    injected: [injectedFault(name, instance, { main: route })],
  });
  try {
    const client = new Client(server.origins);
    await client.send(['GET', 'main', '/']);
    for (const write of WRITES) {
      await client.send(['GET', 'main', `/page-${write}`]);
      await client.send(['POST', 'main', '/', {}]);
    }
    return behaviourOf(client, server.seal());
  } finally {
    await server.close();
  }
}

/** By name: a digest of where each injected fault lands on one fixed site, and of what it does there. */
export async function faultFingerprints(): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const name of INJECTABLE_FAULTS.keys()) {
    const behaviours = [];
    for (const seed of SEEDS) behaviours.push(await behaviourAt(name, seed));
    digests[name] = digestOf(behaviours);
  }
  return digests;
}
