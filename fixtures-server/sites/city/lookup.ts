import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, serveForm, type FormState, type Html } from '../../kit/index.ts';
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

  serveForm(app, lookup.path, (request, reply, serve) => {
    const known = lookup.known();
    const rule = reference(known.slice(0, 2)).refine(
      (entered) => entered === known,
      'Zu diesem Kassenzeichen liegt nichts vor.',
    );
    return serve({
      schema: z.object({ reference: rule }),
      render: view,
      submit() {
        (session(request).opened ??= []).push(lookup.path);
        return reply.redirect(lookup.target, 303);
      },
    });
  });
}
