import { expect, test } from '@playwright/test';
import { fastify } from 'fastify';
import { z } from 'zod';
import { emailAddress, formFields, serveForm } from '../../../fixtures-server/kit/index.ts';

function newsletter() {
  const stored = [];
  const form = {
    schema: z.object({ email: emailAddress() }),
    initial: () => ({ email: 'you@post.example' }),
    render: (state) => formFields(state).input({ name: 'email', label: 'Email' }),
    submit({ data, reply }) {
      if (stored.includes(data.email)) return { errors: { email: 'Already subscribed.' } };
      stored.push(data.email);
      return reply.redirect('/thanks', 303);
    },
  };
  const app = fastify();
  serveForm(app, '/news', form);
  serveForm(app, '/lists/:id', ({ params }, reply, serve) =>
    params.id === 'open' ? serve(form) : reply.callNotFound(),
  );
  const post = (url, email) => app.inject({ method: 'POST', url, payload: { email } });
  return { app, stored, post };
}

test('a form opens with its initial values', async () => {
  const { app } = newsletter();
  const page = await app.inject('/news');
  expect(page.statusCode).toBe(200);
  expect(page.body).toContain('value="you@post.example"');
  expect((await app.inject({ method: 'HEAD', url: '/news' })).statusCode).toBe(200);
});

test('an invalid form is shown again with what was typed', async () => {
  const { stored, post } = newsletter();
  const page = await post('/news', 'ada');
  expect(page.statusCode).toBe(422);
  expect(page.body).toContain('value="ada"');
  expect(page.body).toContain('Enter a valid email address.');
  expect(stored).toEqual([]);
});

test('submit gets the parsed data, and may refuse it', async () => {
  const { stored, post } = newsletter();
  const accepted = await post('/news', 'Ada@post.example');
  expect([accepted.statusCode, accepted.headers.location]).toEqual([303, '/thanks']);

  const refused = await post('/news', 'ADA@post.example');
  expect(refused.statusCode).toBe(422);
  expect(refused.body).toContain('value="ADA@post.example"');
  expect(refused.body).toContain('Already subscribed.');
  expect(stored).toEqual(['ada@post.example']);
});

test('a handler decides on both GET and POST whether to serve the form', async () => {
  const { app, stored, post } = newsletter();
  expect((await app.inject('/lists/closed')).statusCode).toBe(404);
  expect((await post('/lists/closed', 'ada@post.example')).statusCode).toBe(404);
  expect(stored).toEqual([]);
  expect((await app.inject('/lists/open')).statusCode).toBe(200);
  expect((await post('/lists/open', 'ada@post.example')).statusCode).toBe(303);
});
