import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { moduleAgent, project, SIGN_IN } from '../self/support/agents.ts';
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

// The task and its answer come from the installed package, at the time of the test.
const FIRST_TASK = `
import importlib.resources, json
rows = json.loads((importlib.resources.files("webarena_verified") / "assets/dataset/webarena-verified.json").read_text())
open("tasks.json", "w").write(json.dumps(rows[:1]))
print(json.dumps(rows[0]["eval"][0]["expected"]["retrieved_data"]))`;

const EVALUATE = `
import sys
from pathlib import Path
from webarena_verified.api import WebArenaVerified
from webarena_verified.types.config import WebArenaVerifiedConfig
config = WebArenaVerifiedConfig(environments={"__SHOPPING_ADMIN__": {"urls": [sys.argv[1]]}})
for response in (Path("verified/0/agent_response.json"), "The answer in words."):
    result = WebArenaVerified(config=config).evaluate_task(task_id=0, agent_response=response, network_trace=Path("verified/0/network.har"))
    print("result", result.score)`;

test("an agent that answers as its goal says gets 1 from WebArena-Verified's own evaluator", async ({
  standIn,
}) => {
  project({
    'agent.mjs': moduleAgent(`
      const [[, type, retrieve], [, status, success], [, data]] = goal.matchAll(/^- "(\\w+)": (?:"(\\w+)")?/gm);
      return { status: 'done', message: JSON.stringify({ [type]: retrieve, [status]: success, [data]: JSON.parse(process.env.ANSWER) }) };`),
  });
  const env = { ANSWER: (await python('-c', FIRST_TASK)).stdout };
  const capture =
    `adapter capture webarena-verified tasks.json --site shopping_admin=${standIn} --agent ./agent.mjs`.split(
      ' ',
    );
  expect(await pruefstand(capture)).toMatchObject({
    status: 2,
    output: expect.stringContaining('shopping_admin_state.json'),
  });
  expect(await pruefstand([...capture, '--header', 'X-Auto-Login: admin'], { env })).toMatchObject({
    status: 0,
  });
  await pruefstand('adapter export webarena-verified out --out verified'.split(' '));
  expect(readFileSync(workFolder('verified/0/network.har'), 'utf8')).toMatch(/x-auto-login/i);
  const { output } = await python('-c', EVALUATE, standIn);
  expect(output.match(/^result .*/gm), output).toEqual(['result 1.0', 'result 0.0']);
});
