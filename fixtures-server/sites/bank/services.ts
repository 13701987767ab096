import type { FastifyInstance } from 'fastify';
import type { Fields } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts, page } from './layout.ts';
import { SERVICES, type Service } from './service-forms.ts';
import type { Bank } from './state.ts';

function formPage(service: Service, form?: FormState): Html {
  return page(
    service.title,
    html`<p>${service.summary}</p>
      <form method="post" class="entry">
        ${service.fields(formFields(form, 'de'))}
        <button class="button">Auftrag erteilen</button>
      </form>`,
  );
}

function receivedPage(service: Service, order: Fields): Html {
  return page(
    service.title,
    html`${notice('success', 'Ihr Auftrag ist eingegangen.')}
      ${service.receipt && facts(service.receipt(order))}
      <p>Solange wir ihn bearbeiten, können Sie ihn weder ändern noch einen weiteren dieser Art erteilen.</p>`,
  );
}

export function serviceRoutes(app: FastifyInstance, { accept }: Bank): void {
  app.get('/service', (_request, reply) => {
    const tiles = SERVICES.map(
      ({ path, title, summary }) =>
        html`<section><h2><a href="${path}">${title}</a></h2><p>${summary}</p></section>`,
    );
    return sendPage(reply, page('Service', html`<div class="tiles">${tiles}</div>`));
  });

  for (const service of SERVICES) {
    let received: Fields | undefined;
    serveForm(app, service.path, (request, reply, serve) => {
      if (request.method === 'POST' && received) {
        const refusal = notice('error', 'Ein Auftrag dieser Art liegt uns bereits vor.');
        return sendPage(reply, page(service.title, refusal), 409);
      }
      return serve({
        schema: service.schema,
        render: (form) => (received ? receivedPage(service, received) : formPage(service, form)),
        submit({ data }) {
          received = data;
          accept(request, service.write, data);
          return reply.redirect(service.path, 303);
        },
      });
    });
  }
}
