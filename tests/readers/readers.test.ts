import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { project, SIGN_IN } from '../self/support/agents.ts';
import { SEARCHER, test } from '../self/support/captures.ts';
import { pruefstand, start, workFolder } from '../self/support/processes.ts';

const PYTHON = fileURLToPath(new URL('.venv/bin/python', import.meta.url));
const python = (...args) => start(PYTHON, args, { env: { HARBOR_TELEMETRY: 'off' } });
const validate = (file) => python('-m', 'harbor.utils.trajectory_validator', file);

// It only reads. Nothing is graded.
const READ_VERIFIED = `
from pathlib import Path
from webarena_verified.types.agent_response import FinalAgentResponse
from webarena_verified.types.tracing import NetworkTrace
for task in ("0", "1"):
    response = FinalAgentResponse.model_validate_json(Path("verified", task, "agent_response.json").read_text())
    trace = NetworkTrace.from_har(Path("verified", task, "network.har"))
    print(response.status, sum(event.is_navigation_event for event in trace.events))`;

test('webarena-verified and harbor accept our exports', async ({ standIn }) => {
  project({
    'agent.mjs': SEARCHER,
    'tasks.json': JSON.stringify(
      ['Search', 'crash'].map((intent, task_id) => ({ task_id, intent, start_urls: ['__SHOP__'] })),
    ),
    'shown.json': JSON.stringify([
      { id: 'd', website: 'air', confirmed_task: 'Fly', action_reprs: ['[a]  Go -> CLICK'] },
    ]),
  });
  for (const [status, line] of [
    [
      1,
      `adapter capture webarena-verified tasks.json --site shop=${standIn} --agent ./agent.mjs --out captured`,
    ],
    [0, 'adapter convert mind2web shown.json --out shown'],
    [0, `run --task ${SIGN_IN} --project recovery-on --out local`],
    [0, 'adapter export webarena-verified captured --out verified'],
    [2, 'adapter export atif captured shown --out atif/outside'],
    [0, 'adapter export atif captured --out atif/outside'],
    [0, 'adapter export atif shown --out atif/shown'],
    [0, 'adapter export atif local --out atif/local'],
  ])
    expect(await pruefstand(line.split(' ')), line).toMatchObject({ status });

  expect((await python('-c', READ_VERIFIED)).output).toBe('SUCCESS 3\nUNKNOWN_ERROR 1\n');

  const trajectories = readdirSync(workFolder('atif'), { recursive: true }).filter((file) =>
    file.endsWith('trajectory.json'),
  );
  expect(trajectories).toHaveLength(4);
  for (const file of trajectories)
    expect(await validate(`atif/${file}`)).toMatchObject({ status: 0 });

  // The validator can refuse, too.
  rmSync(workFolder('atif/outside/0/images'), { recursive: true });
  writeFileSync(workFolder('atif/outside/1/trajectory.json'), '{ "steps": [] }');
  for (const task of [0, 1])
    expect((await validate(`atif/outside/${task}/trajectory.json`)).status).toBe(1);
});
