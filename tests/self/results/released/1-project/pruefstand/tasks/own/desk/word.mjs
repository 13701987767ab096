import { commit, defineSite, defineTask, text } from 'pruefstand';

export default defineTask({
  site: defineSite({
    name: 'desk',
    writes: { word: 'commit' },
    state: () => ({}),
    routes(app, { accept }) {
      app.get('/', (_request, reply) => reply.type('text/html').send('<h1>Desk</h1>'));
      app.post('/', (request) => (accept(request, 'word', { word: request.body }), 'ok'));
    },
  }),
  data: ({ random }) => ({ given: random.code(6) }),
  goal: (word) => word,
  checks: ({ given }) => [commit('word', { word: text(given) })],
  plan: async () => {},
});
