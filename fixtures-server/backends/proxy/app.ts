import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  freePort,
  isListening,
  POLL_MS,
  ServerProcess,
} from '../../../src/processes/server-process.ts';
import { refusalOf, type ProxySiteOptions } from '../../../src/task/proxy-site.ts';
import { AppError, messageOf } from '../../../src/util/errors.ts';
import { cut, QUOTED_LENGTH } from '../../../src/util/plain-text.ts';
import { Scratch } from '../../../src/util/scratch.ts';
import type { Redact } from '../../../src/util/secrets.ts';
import { unlessAborted } from '../../../src/util/unless-aborted.ts';
import { takeTurn } from './turns.ts';

/** The user's app for the length of one trial: started or reset, watched, and stopped or handed on. */
export class App {
  readonly options: ProxySiteOptions;
  url = '';
  folder = '';
  /** Set once it is found dead, or one of the site's functions has thrown. */
  failure: AppError | undefined;
  readonly #scratch = new Scratch();
  readonly #redact: Redact;
  readonly #seconds: number;
  #logFile = '';
  #stop: (() => unknown) | undefined;

  constructor(options: ProxySiteOptions, redact: Redact) {
    this.options = options;
    this.#redact = redact;
    this.#seconds = options.startTimeout ?? 60;
  }

  async open(seed: number): Promise<void> {
    const { command, start, url, reset } = this.options;
    const folder = (this.folder = this.#scratch.folder('data'));
    if (command !== undefined) return this.#run(command, seed);
    if (start) await this.#start(start, seed);
    else {
      this.url = url ?? '';
      this.#stop = await takeTurn(this.url, this.#seconds * 1000, () =>
        this.fail('was taken by another trial'),
      );
      if (reset) await this.runHook('reset', () => reset({ url: this.url, folder, seed }));
      // A reset may restart the app, but nothing else will bring it up.
      else if (!(await isListening(this.url))) throw this.fail(`does not answer at ${this.url}`);
    }
    const end = Date.now() + this.#seconds * 1000;
    for (; !(await isListening(this.url)); await pause(POLL_MS))
      if (Date.now() > end) throw this.fail(`does not answer at ${this.url}`);
  }

  /** Runs one of the user's functions, within the time for starting. */
  async runHook<Result>(name: string, hook: () => Result): Promise<Awaited<Result>> {
    const limit = new AbortController();
    const late = new Error(`it did not end within ${this.#seconds} s`);
    const timer = setTimeout(() => limit.abort(late), this.#seconds * 1000);
    try {
      return await unlessAborted(Promise.resolve(hook()), limit.signal);
    } catch (error) {
      const { cause } = Object(error) as Error;
      throw this.fail(
        `failed in ${name}: ${messageOf(error)}${cause ? ` (${messageOf(cause)})` : ''}`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /** Says whether it still answers, and makes the trial an error if it does not. */
  async isUp(): Promise<boolean> {
    const isUp = await isListening(this.url);
    if (!isUp) this.fail('died during the trial');
    return isUp;
  }

  /** Only the first failure counts. */
  fail(how: string): AppError {
    if (this.failure) return this.failure;
    const log = existsSync(this.#logFile) ? readFileSync(this.#logFile, 'utf8').trim() : '';
    const lastWords = log && `\nThe end of its log:\n${cut(this.#redact(log), -QUOTED_LENGTH)}`;
    return (this.failure = new AppError(`The app "${this.options.name}" ${how}.${lastWords}`));
  }

  async close(): Promise<void> {
    const stop = this.#stop;
    this.#stop = undefined;
    // The trial has its verdict by now, and must not lose it.
    await this.runHook('stop', () => stop?.()).catch((error: unknown) =>
      console.error(messageOf(error)),
    );
    this.#scratch.remove();
  }

  async #start(start: NonNullable<ProxySiteOptions['start']>, seed: number): Promise<void> {
    const trial = { seed, port: await freePort(), folder: this.folder };
    const starting = Promise.resolve().then(() => start(trial));
    const stop = async (): Promise<unknown> => (await starting)?.stop?.();
    const started = await this.runHook('start', () => starting).catch((error: unknown) => {
      // It may yet come up, when nobody waits for it.
      stop().catch(() => undefined);
      throw error;
    });
    this.#stop = stop;
    const refusal = refusalOf(started?.url, this.options.allowHost);
    if (refusal) throw this.fail(`was started with a url that we do not take: ${refusal}`);
    this.url = started.url;
  }

  async #run(command: string, seed: number): Promise<void> {
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    this.#logFile = path.join(this.#scratch.folder(), 'log');
    const server = new ServerProcess({
      command,
      cwd: this.options.cwd,
      port,
      env: { APP_DIR: this.folder, APP_SEED: String(seed) },
      logFile: this.#logFile,
      folder: this.#scratch.folder(),
    });
    this.#stop = () => server.stop();
    // Some listen on IPv6 alone, which this name finds too.
    const named = `http://localhost:${port}`;
    if (await server.comesToListen(named, this.#seconds * 1000)) {
      if (!(await isListening(this.url))) this.url = named;
      return;
    }
    throw this.fail(
      server.isAlive
        ? `did not listen on $PORT within ${this.#seconds} s`
        : 'ended before it listened on $PORT',
    );
  }
}
