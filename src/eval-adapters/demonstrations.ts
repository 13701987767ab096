import { z } from 'zod';
import { mind2Web } from './benchmarks/mind2web.ts';
import type { BundleStep, CapturePlan } from './bundle.ts';
import type { Descriptor, RawRow, RowOptions } from './descriptor.ts';
import { atRow, RowHash } from './dry-run.ts';
import { AdapterError } from './errors.ts';
import { Fields } from './fields.ts';
import { splitFiles } from './read-files.ts';
import { bundleFolder, bundleName, requireEmptyFolder, writeBundle, writePlan } from './store.ts';
import { cut } from '../util/plain-text.ts';

const STEP =
  /^(?<target>\[[^\]]*\].*?) -> (?<operation>CLICK|TYPE|SELECT|HOVER|ENTER)(?::\s?(?<value>.*))?$/s;

const ACTIONS: Record<string, BundleStep['action']> = {
  CLICK: { type: 'click' },
  TYPE: { type: 'fill' },
  SELECT: { type: 'select' },
  HOVER: { type: 'hover' },
  ENTER: { type: 'press', value: 'Enter' },
};

/** From `action_reprs`, which keeps the operations that the saved pages fold into clicks. */
export function demonstratedSteps(row: RawRow): BundleStep[] {
  const fields = new Fields(row, mind2Web.idFields);
  const written = fields.optional('action_reprs', z.array(z.string()).min(1));
  if (!written)
    throw new AdapterError(
      'eval.incomplete',
      `the row ${fields.id} is missing action_reprs, so it is no demonstration`,
    );
  return written.map((text, at) => {
    const { target = '', operation = '', value } = STEP.exec(text)?.groups ?? {};
    const action = ACTIONS[operation];
    if (!action)
      throw new AdapterError(
        'eval.malformed',
        `the row ${fields.id} has a malformed action_reprs.${at}: ${cut(text, 0, 80)}`,
      );
    return {
      action: {
        ...action,
        target: target.replace(/\s+/g, ' ').trim(),
        ...(value !== undefined && { value }),
      },
      status: null,
    };
  });
}

/** Writes Mind2Web's recorded demonstrations as bundles, which have no pictures. Gives their number. */
export function convertDemonstrations(
  files: readonly string[],
  out: string,
  { sites }: RowOptions,
): number {
  requireEmptyFolder(out);
  const hash = new RowHash();
  const tasks: { name: string; descriptor: Descriptor; steps: BundleStep[] }[] = [];
  for (const row of hash.of(splitFiles(files))) {
    const descriptor = atRow(row, (value) => mind2Web.toDescriptor(value, { sites }));
    tasks.push({
      name: bundleName(descriptor, tasks.length),
      descriptor,
      steps: atRow(row, demonstratedSteps),
    });
  }

  const agent = {
    name: 'Mind2Web demonstration',
    version: null,
    kind: 'demonstration',
    recoverySwitch: false,
  };
  const provenance: CapturePlan['provenance'] = {
    agent,
    model: null,
    environment: {},
    taskSetHash: hash.digest(),
  };
  const listed = tasks.map(({ name, descriptor }) => ({ name, descriptor }));
  writePlan(out, {
    format: 'pruefstand-capture/1',
    provenance,
    shard: null,
    tasks: listed,
    scoreClaim: null,
  });
  for (const { name, descriptor, steps } of tasks) {
    writeBundle(bundleFolder(out, name), {
      format: 'pruefstand-bundle/1',
      descriptor,
      status: 'captured',
      provenance,
      inputImages: [],
      steps,
      end: {},
      finalAnswer: null,
      scoreClaim: null,
    });
  }
  return tasks.length;
}
