import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  filled,
  formFields,
  html,
  notice,
  readForm,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { cardPage } from './layout.ts';
import type { Cloud } from './state.ts';

const credentials = z.object({ email: emailAddress(), password: z.string('Enter your password.') });
const oneTimeCode = z.object({ code: filled('Enter the code from the email.') });

function signInPage(form: FormState = {}, refused = false): Html {
  const fields = formFields(form);
  return cardPage(
    'Sign in to your account',
    html`${refused && notice('error', 'That email and password do not match an account.')}
      <form method="post" action="/sign-in">
        ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}
        ${fields.input({ name: 'password', label: 'Password', attributes: { type: 'password' } })}
        <button class="button">Sign in</button>
      </form>`,
  );
}

function codePage(form?: FormState): Html {
  return cardPage(
    'Check your email',
    html`<p>We have sent you an eight-digit code. <a href="/mail" target="_blank">Open your inbox</a></p>
      <form method="post" action="/sign-in/code">
        ${formFields(form).input({ name: 'code', label: 'Sign-in code', attributes: { inputmode: 'numeric' } })}
        <button class="button">Verify</button>
      </form>`,
  );
}

export function signInRoutes(app: FastifyInstance, { state, session, accept }: Cloud): void {
  function admit(request: FastifyRequest, reply: FastifyReply, code?: string): FastifyReply {
    Object.assign(session(request), { signedIn: true, awaitedCode: undefined });
    accept(request, 'sign-in', { email: state.customer.email, ...(code && { code }) });
    return reply.redirect('/console', 303);
  }

  serveForm(app, '/sign-in', {
    schema: credentials,
    render: (form) => signInPage(form),
    submit({ data, values, request, reply }) {
      const { email, password } = state.customer;
      if (data.email !== email || data.password !== password) {
        return sendPage(reply, signInPage({ values }, true), 401);
      }
      const code = state.signInCode;
      if (!code) return admit(request, reply);

      session(request).awaitedCode = code;
      state.mailbox.unshift({
        from: 'Larkspur Cloud',
        subject: 'Your sign-in code',
        received: 'Today, 09:41',
        body: `Your code is ${code}. It replaces any code that we sent you before.`,
      });
      return reply.redirect('/sign-in/code', 303);
    },
  });

  app.get('/sign-in/code', (request, reply) =>
    session(request).awaitedCode ? sendPage(reply, codePage()) : reply.redirect('/sign-in', 303),
  );

  app.post('/sign-in/code', (request, reply) => {
    const { awaitedCode } = session(request);
    if (!awaitedCode) return reply.redirect('/sign-in', 303);
    const form = readForm(request.body, oneTimeCode);
    if (form.data?.code.replace(/\s/g, '') === awaitedCode)
      return admit(request, reply, awaitedCode);
    return sendPage(
      reply,
      codePage({ errors: { code: 'That code is wrong or has expired.' } }),
      422,
    );
  });
}
