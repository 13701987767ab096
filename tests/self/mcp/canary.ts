const TASK = 'canarysuite/canarycategory/canaryname';
const SEED = '918273645';

/** A task whose name and seed stand out wherever they leak. It also logs, as a user's task may. */
export const CANARY = {
  task: TASK,
  args: ['--task', TASK, '--seeds', SEED],
  trial: `${TASK}/recovery-on.seed-${SEED}`,
  names: /canary|918273645/,
  files: {
    [`pruefstand/tasks/${TASK}.ts`]: `import { commit, defineTask, text } from 'pruefstand';
      console.log('Loaded.');
      export default defineTask({
        site: { name: 'site', writes: { note: 'commit' }, state() {}, routes: (app) => void app.get('/', () => 'hello') },
        data: () => ({ given: {}, files: { 'letter.txt': 'content' } }),
        goal: () => 'Leave a note.',
        checks: () => [commit('note', { text: text('x') })],
        async plan() {},
      });`,
  },
};
