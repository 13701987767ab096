import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { readJson, workFolder } from './processes.ts';

export const SIGN_IN = 'ablation/forms/sign-in';

/** Source text that signs in with a Playwright `page`, given a `goal`. */
export const SIGNS_IN = `
  const [, email, password] = /as (\\S+) with the password "(.+)"/.exec(goal);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();`;

/** Writes files into this test's folder, which then is a project that has Pruefstand installed. */
export function project(files) {
  if (!existsSync(workFolder('node_modules'))) {
    mkdirSync(workFolder('node_modules'));
    symlinkSync(PACKAGE_ROOT, workFolder('node_modules/pruefstand'));
  }
  for (const [name, content] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(path.dirname(workFolder(name)), { recursive: true });
    writeFileSync(workFolder(name), content);
  }
}

export function moduleAgent(body, fields = '') {
  return `import { defineAgent, ProviderError } from 'pruefstand';
    export default defineAgent({ name: 'mine', ${fields} async run(context) { const { goal, page, signal } = context; ${body} } });`;
}

export function trialFile(task, name, folder = 'recovery-on.seed-0') {
  return workFolder('out/trials', task, folder, name);
}

export function eventsOf(task) {
  return readJson(trialFile(task, 'trajectory.json')).events;
}

/** A killed process that nobody has reaped yet is not running. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** An OpenAI-compatible endpoint on loopback. `answer` gives a reply's text, or `{ status, … }`. */
export async function fakeModel(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, authorization: request.headers.authorization, body });
    const reply = answer(body.messages.at(-1).content, requests.length);
    const { status = 200, retryAfter = '0', message } = typeof reply === 'string' ? {} : reply;
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after': retryAfter });
    const completion = {
      choices: [{ message: { content: reply } }],
      usage: { prompt_tokens: 100, completion_tokens: 7 },
    };
    response.end(JSON.stringify(status === 200 ? completion : { error: { message } }));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
