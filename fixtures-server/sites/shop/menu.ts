import { html, script, type Html } from '../../kit/index.ts';
import { DEPARTMENTS, slug } from './catalog.ts';
import { PROGRAMME } from './programme.ts';

/** The pointer opens a branch by resting on it, and the keyboard by pressing its button. */
function openOnHover(): void {
  const toggles = [...document.querySelectorAll<HTMLElement>('.menu button')];
  const openOnly = (inside: EventTarget | null): void => {
    for (const toggle of toggles) {
      const open = inside instanceof Node && toggle.parentElement?.contains(inside);
      toggle.ariaExpanded = String(open === true);
    }
  };
  for (const type of ['pointerover', 'click']) {
    document.addEventListener(type, (event) => openOnly(event.target));
  }
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') openOnly(null);
  });
}

function branch(name: string, entries: Html[]): Html {
  return html`<li><button type="button" aria-expanded="false">${name}</button><ul>${entries}</ul></li>`;
}

function leaf(folder: string, name: string): Html {
  return html`<li><a href="${folder}/${slug(name)}">${name}</a></li>`;
}

const departments = Object.entries(DEPARTMENTS).map(([department, groups]) =>
  branch(
    department,
    Object.entries(groups).map(([group, categories]) =>
      branch(
        group,
        categories.map(({ name }) => leaf('/shop', name)),
      ),
    ),
  ),
);

const subjects = Object.entries(PROGRAMME).map(([subject, courses]) =>
  branch(
    subject,
    courses.map((course) => leaf('/courses', course)),
  ),
);

export const MENU = html`<nav class="menu" aria-label="Main">
    <ul>
      ${departments}${branch('Courses', subjects)}
      <li><a href="/gift-cards">Gift cards</a></li>
      <li><a href="/service">Customer service</a></li>
    </ul>
  </nav>
  ${script(openOnHover)}`;
