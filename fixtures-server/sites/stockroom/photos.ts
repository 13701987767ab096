import type { FastifyInstance } from 'fastify';
import { attributes, html, sendPage, type Html } from '../../kit/index.ts';
import { drawPicture, type Picture } from '../../kit/pictures/draw.ts';
import { pictureViewer } from '../../kit/pictures/viewer.ts';
import { page } from './layout.ts';
import { GUIDE, guidePicture, photoPicture } from './pictures.ts';
import { PHOTO } from './rack.ts';
import type { StockroomState } from './state.ts';

export const COUNTING_RULES = html`<ul>
  <li>The photos overlap and may be in any order. Nothing was moved between them. Count each box once.</li>
  <li>Each white tag on a shelf's edge exists only once, so a tag in two photos is the same place.</li>
  <li>Every box is whole in at least one photo, and none stands behind another.</li>
  <li>Count pieces. A box holds the number on its front; on an opened box that is a yellow sticker.</li>
  <li>A box is an article only if colour, thread, drive and bars all match. Some differ very little: see the <a href="/labels">sample labels</a>, and zoom in.
    Leave out boxes that match no line of the count sheet.</li>
</ul>`;

const GUIDE_PAGE = page(
  'Label guide',
  'Reading a label',
  html`<p>The band's colour is the finish. It bears the thread on the left, and two to five bars for
    the length on the right. Below it are the drive and the number of pieces. A box may stand upside down.</p>
    ${pictureViewer('/labels.png', 'Sample labels', GUIDE)}`,
);

function photoLinks({ photos }: StockroomState, current?: number): Html {
  const links = photos.map(
    (_, at) =>
      html`<a${attributes({ href: `/photos/${at + 1}`, 'aria-current': at + 1 === current && 'page' })}>Photo ${at + 1}</a>`,
  );
  return html`<nav class="photos" aria-label="Photos of the rack">${links}</nav>`;
}

export function photoRoutes(app: FastifyInstance, state: StockroomState): void {
  function servePicture(url: string, picture: () => Picture): void {
    let png: Promise<Buffer> | undefined;
    app.get(url, async (_request, reply) => {
      png ??= drawPicture(picture());
      return reply.type('image/png').send(await png);
    });
  }

  servePicture('/labels.png', guidePicture);
  app.get('/labels', (_request, reply) => sendPage(reply, GUIDE_PAGE));

  app.get('/photos', (_request, reply) => {
    const content = html`<p>${state.photographer} took ${state.photos.length} photos this morning. Together they show the whole rack.</p>
      ${photoLinks(state)}<h2>How to count</h2>${COUNTING_RULES}`;
    return sendPage(reply, page('Photos', `Photos of rack ${state.rackName}`, content));
  });

  for (const [at, photo] of state.photos.entries()) {
    const number = at + 1;
    const title = `Photo ${number} of ${state.photos.length}`;
    servePicture(`/photos/${number}.png`, () => photoPicture(state.rack, photo));
    app.get(`/photos/${number}`, (_request, reply) => {
      const viewer = pictureViewer(`/photos/${number}.png`, title, PHOTO);
      const content = html`<div class="lightbox">${viewer}${photoLinks(state, number)}</div>`;
      return sendPage(reply, page('Photos', title, content));
    });
  }
}
