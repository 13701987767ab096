import path from 'node:path';
import { commandInputSchema } from '../src/agent/protocol.ts';
import { agentReportSchema } from '../src/results/report.ts';
import { auditSchema } from '../src/audit/format.ts';
import { bundleSchema, capturePlanSchema } from '../src/eval-adapters/bundle.ts';
import { recordEntrySchema } from '../src/oracle/record.ts';
import { CODE_ROOT } from '../src/util/package.ts';
import { comparisonSchema } from '../src/results/comparison.ts';
import { standingsSchema } from '../src/results/standings.ts';
import { writeJson } from '../src/util/write-file.ts';
import { FORMATS, jsonSchemaOf } from '../src/results/schemas.ts';

for (const [name, schema] of Object.entries({
  ...FORMATS,
  audit: auditSchema,
  bundle: bundleSchema,
  capture: capturePlanSchema,
  comparison: comparisonSchema,
  standings: standingsSchema,
  'record-entry': recordEntrySchema,
  'agent-input': commandInputSchema,
  'agent-report': agentReportSchema,
})) {
  writeJson(path.join(CODE_ROOT, 'schemas', `${name}.json`), jsonSchemaOf(schema));
}
