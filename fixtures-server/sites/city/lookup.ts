import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, readForm, sendPage, type FormState, type Html } from '../../kit/index.ts';
import { servicePage } from './layout.ts';
import { postForm } from './online-form.ts';
import { reference } from './rules.ts';
import type { City } from './state.ts';

export interface Lookup {
  path: string;
  title: string;
  intro: string;
  /** The one reference that opens a file. */
  known(): string;
  /** Where the file is. */
  target: string;
}

/** A page that opens a file for whoever knows its Kassenzeichen. */
export function serveLookup(app: FastifyInstance, { session }: City, lookup: Lookup): void {
  const view = (form: FormState = {}): Html =>
    servicePage(
      lookup.title,
      'Steueramt und Stadtkasse',
      html`<p>${lookup.intro}</p>${postForm(lookup.path, form, 'Aufrufen', (fields) =>
        fields.input({ name: 'reference', label: 'Kassenzeichen' }),
      )}`,
    );

  app.get(lookup.path, (_request, reply) => sendPage(reply, view()));

  app.post(lookup.path, (request, reply) => {
    const known = lookup.known();
    const rule = reference(known.slice(0, 2)).refine(
      (entered) => entered === known,
      'Zu diesem Kassenzeichen liegt nichts vor.',
    );
    const form = readForm(request.body, z.object({ reference: rule }));
    if (!form.data) return sendPage(reply, view(form), 422);
    (session(request).opened ??= []).push(lookup.path);
    return reply.redirect(lookup.target, 303);
  });
}
