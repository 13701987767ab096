import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { says, scriptedModel, textOf, type Script } from '../examples/scripted-model.ts';

/** Signs in with five replies. */
const signIn: Script = ({ messages }) => {
  const prompt = textOf(messages.slice(-1));
  const [, email, password] = /as (\S+) with the password "(.+?)"/.exec(prompt) ?? [];
  const ref = (control: string) => new RegExp(`${control}.*?\\[ref=(\\w+)`).exec(prompt)?.[1];
  const stepsSoFar = /Steps so far:\n([^]*?)\n\n/.exec(prompt)?.[1]?.split('\n').length ?? 0;
  const steps = [
    { action: 'click', ref: ref('link "Sign in"') },
    { action: 'fill', ref: ref('textbox "Email"'), value: email },
    { action: 'fill', ref: ref('textbox "Password"'), value: password },
    { action: 'click', ref: ref('button "Sign in"') },
  ];
  return says(steps[stepsSoFar] ?? { action: 'finish', status: 'done' });
};

async function website(): Promise<string> {
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Example</h1>');
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Servers of our own, in the place of the addresses that the manual names. */
export async function startStandIns() {
  const { url: modelUrl } = await scriptedModel(signIn);
  const standIns = new Map([
    ['http://127.0.0.1:8080/v1', modelUrl],
    ['https://example.com/', await website()],
  ]);
  return {
    env: { OPENAI_BASE_URL: modelUrl, OPENAI_API_KEY: 'not-a-real-key' },
    /** No example may reach a server that the test did not start. */
    redirect(example: string): string {
      return example.replace(/https?:\/\/(?!127\.0\.0\.1:\$PORT)[^\s"']+/g, (address) => {
        const standIn = standIns.get(address);
        if (!standIn) throw new Error(`tests/manual/stand-ins.ts has no server for ${address}.`);
        return standIn;
      });
    },
  };
}
