import { expect, test } from '@playwright/test';
import { entriesOf } from '../../../src/oracle/record.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import { SCRIPTED_AGENTS } from '../../../src/drivers/scripted/agents.ts';
import { taskInstance, TASKS } from '../support/play.ts';

// A route that throws makes the trial an `error`, which an agent must not be able to bring about.
const JUNK = [
  null,
  -1,
  1e308,
  '',
  '__proto__',
  'constructor',
  '\0%\r\n',
  [],
  [[]],
  { toString: 1 },
  `1${' '.repeat(200_000)}x`,
];

function* variantsOf(fields) {
  for (const name of Object.keys(fields).filter((name) => name !== 'formToken')) {
    for (const junk of [undefined, ...JUNK]) yield { ...fields, [name]: junk };
  }
}

function* damagedCopies({ method, url, body, headers }) {
  const send = (address, data) => [
    String(address),
    {
      method,
      headers: {
        ...headers,
        ...(data === undefined ? {} : { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(data),
      redirect: 'manual',
    },
  ];
  const { origin, pathname, search, searchParams } = new URL(url);
  if (method !== 'GET') for (const junk of [undefined, ...JUNK]) yield send(url, junk);
  for (const fields of variantsOf(body ?? {})) yield send(url, fields);
  for (const query of variantsOf(Object.fromEntries(searchParams))) {
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      typeof value === 'object'
        ? [`${name}=1`, `${name}=2`]
        : `${name}=${encodeURIComponent(value)}`,
    );
    yield send(`${origin}${pathname}?${pairs.join('&')}`, body);
  }
  const parts = pathname.split('/');
  for (let at = 2; at < parts.length; at += 1) {
    for (const junk of ['-1', '__proto__', 'constructor', '%00'])
      yield send(origin + parts.with(at, junk).join('/') + search, body);
  }
}

function bodyOf(request) {
  try {
    return request.postDataJSON() ?? undefined;
  } catch {
    return undefined;
  }
}

const ALL = Boolean(process.env.FUZZ_RUNS);
const sample = TASKS.filter(({ category }, at) => ALL || TASKS[at - 1]?.category !== category);

for (const { id } of sample) {
  test(`no damaged copy of a request of ${id} makes its site throw @slow`, async ({ browser }) => {
    const task = await taskInstance(id);
    const playAndDamage = async (input, reporter) => {
      const context = input.page.context();
      let sent = Promise.resolve();
      // Before the real request, so that the site is in the state that expects it.
      await context.route('**', (route) => {
        const request = route.request();
        const isAsset = /\.(css|js|svg|png)$/.test(request.url());
        if (isAsset || request.resourceType() === 'eventsource') return route.continue();
        sent = sent.then(async () => {
          const { cookie = '', 'x-form-token': token } = await request.allHeaders();
          const body = bodyOf(request);
          const headers = { cookie, 'x-form-token': token ?? body?.formToken ?? '' };
          const real = { method: request.method(), url: request.url(), body, headers };
          for (const copy of damagedCopies(real))
            await fetch(...copy).then(
              (reply) => reply.body?.cancel(),
              () => undefined,
            );
          await route.continue();
        });
        return (sent = sent.catch(() => undefined));
      });
      const report = await SCRIPTED_AGENTS.get('reference').build(task)(input, reporter);
      await sent;
      return report;
    };
    const { ending, record } = await playScripted(browser, task, playAndDamage, {
      faultless: true,
    });
    const thrown = entriesOf(record, 'response')
      .filter(({ status }) => status === 500)
      .map(({ request }) => record.filter((entry) => entry.request === request).slice(0, 2));
    expect(ending.how === 'error' ? [ending.reason, thrown.slice(0, 3)] : []).toEqual([]);
    expect(entriesOf(record, 'request').length).toBeGreaterThan(JUNK.length);
  });
}
