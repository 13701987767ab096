import { z } from 'zod';

export const descriptorSchema = z.strictObject({
  adapter: z.string(),
  schemaVersion: z.string(),
  taskId: z.string(),
  /** The first tab. It keeps a placeholder that no site was given for, and is null if it is unknown. */
  url: z.string().nullable(),
  instruction: z.string(),
  /** The id in the benchmark's own file, where `taskId` adds that file's name to it. */
  upstreamId: z.string().optional(),
  /** The self-hosted or named sites that the task needs. */
  sites: z.array(z.string()).optional(),
  furtherTabs: z.array(z.string()).optional(),
  /** The path of a Playwright storage state, as the benchmark names it. */
  storageState: z.string().optional(),
  viewport: z.strictObject({ width: z.int().positive(), height: z.int().positive() }).optional(),
  /** The paths of input images, from the benchmark's root. */
  images: z.array(z.string()).optional(),
  /** A person's number of steps. An export needs it, and the agent is not told. */
  referenceLength: z.int().optional(),
  scoreClaim: z.null(),
});

export const dryRunSchema = z.strictObject({
  adapter: z.string(),
  /** Rows that were read. */
  total: z.int(),
  /** Descriptors that were made of them. */
  materialised: z.int(),
  descriptors: z.array(descriptorSchema),
  /** Ids that several of the descriptors share. Left out where there are none. */
  repeatedIds: z.array(z.string()).optional(),
  scoreClaim: z.null(),
});

/** What an agent may know of one task of an outside benchmark. It has no room for an answer key. */
export type Descriptor = z.infer<typeof descriptorSchema>;

/** The descriptors of a task file, and how many rows it has. */
export type DryRunResult = z.infer<typeof dryRunSchema>;

/** A row of a task file with all its fields, answer keys included. */
export type RawRow = Record<string, unknown>;

/** What a row needs from outside to become a descriptor. */
export interface RowOptions {
  /** Each site's address, by its name or its placeholder. */
  sites?: Record<string, string>;
  /** The name of the file that the row is from. */
  file?: string;
}

export interface Adapter {
  name: string;
  /** The fields that may hold a row's id, the usual one first. */
  idFields: readonly [string, ...string[]];
  toDescriptor(row: RawRow, options?: RowOptions): Descriptor;
}
