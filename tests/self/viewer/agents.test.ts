import { expect, test } from '@playwright/test';
import { openEnv } from '../../../src/env/index.ts';
import { eventsOf, project, SIGN_IN } from '../support/agents.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { openTrial } from '../support/viewer.ts';

test("a planner's page has its thoughts, tokens, snapshots and marked targets @slow", async ({
  page,
}) => {
  project({
    'agent.ts': `import { definePlanner } from 'pruefstand';
      export default definePlanner({ name: 'mine', async next({ goal, history }) {
        await new Promise((thought) => setTimeout(thought, 1000));
        const [, email] = /as (\\S+)/.exec(goal);
        return { thought: 'idea ' + history.length, usage: { inputTokens: 7 }, ...[
          { action: 'click', target: { role: 'link', name: 'Sign in' } },
          { action: 'fill', target: { role: 'textbox', name: 'Email' }, value: email },
          { action: 'fill', target: { role: 'textbox', name: 'Password' }, value: 'wrong' },
          { action: 'click', target: { role: 'button', name: 'Sign in' } },
          { action: 'finish', status: 'done' },
        ][history.length] };
      } });`,
  });
  await pruefstand(['run', '--agent', './agent.ts', '--task', SIGN_IN, '--project', 'recovery-on']);
  const steps = await openTrial(page, SIGN_IN);
  await expect(
    page.getByText('never accepted what the task asks for, and the agent said "done"'),
  ).toBeVisible();
  await expect(steps).toHaveCount(7);
  await expect(page.locator('.deciding')).toContainText(
    /click button "Sign in".*7 tokens in.*idea 3.*POST \/sign-in → 4/s,
  );
  await expect(steps.getByLabel("The action's target")).toHaveCount(4);
  await steps.nth(2).getByText('What the agent saw').click();
  await expect(steps.nth(2)).toContainText('textbox "Email"');
});

test('in the env, a target is marked where the last observation showed it', async ({ page }) => {
  const env = await openEnv({ observe: ['snapshot', 'screenshot'], out: workFolder('out') });
  const { observation } = await env.reset({ task: SIGN_IN, seed: 0 });
  const [, ref] = /link "Sign in" \[ref=(\w+)/.exec(observation.snapshot);
  await env.step({ action: 'click', ref, thought: `This way. sk-${'a1'.repeat(16)}` });
  await env.step([
    { action: 'click', x: 640, y: 18 },
    { action: 'click', x: 9, y: 9 },
  ]);
  await env.step({ action: 'finish' });
  await env.close();

  const marks = eventsOf(SIGN_IN)
    .filter(({ action }) => action?.type === 'click')
    .map(({ mark }) => mark);
  expect(marks).toMatchObject([
    { screenshot: 'seen-1.jpg', x: expect.closeTo(observation.boxes[ref].x / 1280, 3) },
    { screenshot: 'seen-2.jpg', x: 0.5, y: 0.025 },
    undefined,
  ]);
  const steps = await openTrial(page, SIGN_IN, '&step=1');
  await expect(steps.nth(1)).toContainText(/click link "Sign in".*This way.*GET \/sign-in/s);
  await expect(steps.nth(1)).not.toContainText('a1a1');
  const stage = page.getByRole('region', { name: 'Screenshot' });
  await expect(stage.getByLabel("The action's target")).toBeVisible();
  await stage.getByRole('button', { name: 'After' }).click();
  await expect(stage.getByRole('img')).toHaveAttribute('src', /seen-2.jpg$/);
});
