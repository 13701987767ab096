import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanDate } from '../../kit/german.ts';
import {
  addDays,
  filled,
  formFields,
  html,
  notice,
  readForm,
  script,
  sendPage,
  TODAY,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { digits } from './forms.ts';
import { dataTable, errorPage, page } from './layout.ts';
import type { Course, District } from './state.ts';
import { TOWNS } from './towns.ts';

const PROGRAMME = {
  Beruf: ['Buchführung', 'Tabellenkalkulation', 'Tastschreiben'],
  Gesundheit: ['Rückenschule', 'Wassergymnastik', 'Autogenes Training'],
  Kultur: ['Aquarellmalerei', 'Töpfern', 'Alte Schriften lesen'],
  Sprachen: ['Italienisch I', 'Italienisch II', 'Schwedisch I'],
};
const PAGE_SIZE = 6;

export function drawCourses(random: Random): Course[] {
  return Object.entries(PROGRAMME)
    .flatMap(([subject, titles]) =>
      random.shuffle(titles.flatMap((title) => TOWNS.map((town) => ({ subject, title, town })))),
    )
    .map((course, at) => ({
      ...course,
      number: `K${at + 10}${random.digits(3)}`,
      begins: addDays(TODAY, 7 * random.int(3, 9) + random.int(0, 3)),
    }));
}

/** All that the server knows of a visitor. It travels in the page, whose address never changes. */
const viewSchema = z.object({
  subject: z.string(),
  page: z.int().min(1),
  course: z.string().optional(),
});
type View = z.infer<typeof viewSchema>;

const postback = z.object({
  __VIEWSTATE: z.string(),
  __EVENTTARGET: z.string().default(''),
  __EVENTARGUMENT: z.string().default(''),
  ddlFachbereich: z.string().default(''),
});

const participant = z.object({
  txtName: filled('Bitte geben Sie Vor- und Nachnamen an.'),
  txtHoerer: digits(7, 'Die Hörernummer'),
});

function readView(encoded: string): View | undefined {
  try {
    return viewSchema.parse(JSON.parse(Buffer.from(encoded, 'base64').toString()));
  } catch {
    return undefined;
  }
}

function installPostback(): void {
  Object.assign(window, {
    __doPostBack(target: string, argument: string): void {
      const form = document.getElementById('Form1') as HTMLFormElement;
      (form.elements.namedItem('__EVENTTARGET') as HTMLInputElement).value = target;
      (form.elements.namedItem('__EVENTARGUMENT') as HTMLInputElement).value = argument;
      form.submit();
    },
  });
}

function linkButton(label: string | number, target: string, argument = ''): Html {
  return html`<a href="javascript:__doPostBack('${target}','${argument}')">${label}</a>`;
}

function webForm(view: View, content: Content): Html {
  return page(
    'Kreisvolkshochschule',
    html`${script(installPostback)}<form id="Form1" method="post" action="Kurse.aspx">
      <input type="hidden" name="__EVENTTARGET"><input type="hidden" name="__EVENTARGUMENT">
      <input type="hidden" name="__VIEWSTATE" value="${Buffer.from(JSON.stringify(view)).toString('base64')}">
      ${content}
    </form>`,
  );
}

function rowsOn(view: View, courses: Course[]): Course[] {
  return courses
    .filter(({ subject }) => subject === view.subject)
    .slice((view.page - 1) * PAGE_SIZE, view.page * PAGE_SIZE);
}

function listing(view: View, courses: Course[]): Content {
  const total = courses.filter(({ subject }) => subject === view.subject).length;
  const pages = Array.from({ length: Math.ceil(total / PAGE_SIZE) }, (_, at) => at + 1);
  const rows = rowsOn(view, courses).map(({ title, town, begins }, at) => [
    title,
    town,
    germanDate(begins),
    linkButton('Auswählen', 'dgKurse', `Select$${at}`),
  ]);
  return html`<p>Das Frühjahrsprogramm ist da.</p>
    ${formFields({ values: { ddlFachbereich: view.subject } }, 'de').select({
      name: 'ddlFachbereich',
      label: 'Fachbereich',
      choices: Object.keys(PROGRAMME),
      attributes: { onchange: "__doPostBack('ddlFachbereich','')" },
    })}
    ${
      total > 0 &&
      html`${dataTable('Kurse', ['Kurs', 'Ort', 'Beginn', ''], rows)}
      <p>Seite ${view.page} von ${pages.length}: ${pages.map(
        (number) =>
          html` ${number === view.page ? number : linkButton(number, 'dgKurse', `Page$${number}`)}`,
      )}</p>`
    }`;
}

function enrolmentPanel({ number, title, town, begins }: Course, form?: FormState): Content {
  const fields = formFields(form, 'de');
  return html`<h2>Anmeldung zum Kurs ${number}</h2>
    <p>${title} in ${town}, zehn Abende ab ${germanDate(begins)}</p>
    ${fields.input({ name: 'txtName', label: 'Vor- und Nachname' })}
    ${fields.input({ name: 'txtHoerer', label: 'Hörernummer' })}
    <p>${linkButton('Zur Kursliste', 'lnkListe')} | ${linkButton('Verbindlich anmelden', 'lnkAnmelden')}</p>`;
}

function afterEvent(view: View, event: z.infer<typeof postback>, courses: Course[]): View {
  const [command, index] = event.__EVENTARGUMENT.split('$');
  if (event.__EVENTTARGET === 'ddlFachbereich') return { subject: event.ddlFachbereich, page: 1 };
  if (event.__EVENTTARGET === 'lnkListe') return { ...view, course: undefined };
  if (command === 'Page')
    return viewSchema.safeParse({ ...view, page: Number(index) }).data ?? view;
  if (command === 'Select')
    return { ...view, course: rowsOn(view, courses)[Number(index)]?.number };
  return view;
}

export function courseRoutes(app: FastifyInstance, { state: { courses }, accept }: District): void {
  const enrolled = new Set<string>();

  app.get('/kvhs/Kurse.aspx', (_request, reply) => {
    const view = { subject: '', page: 1 };
    return sendPage(reply, webForm(view, listing(view, courses)));
  });

  app.post('/kvhs/Kurse.aspx', (request, reply) => {
    const event = readForm(request.body, postback).data;
    const before = event && readView(event.__VIEWSTATE);
    if (!before) return sendPage(reply, errorPage(400), 400);
    const view = afterEvent(before, event, courses);
    const answer = (content: Content, status?: number): unknown =>
      sendPage(reply, webForm(view, content), status);

    const course = courses.find(({ number }) => number === view.course);
    if (!course) return answer(listing(view, courses));
    if (event.__EVENTTARGET !== 'lnkAnmelden') return answer(enrolmentPanel(course));
    const form = readForm(request.body, participant);
    if (!form.data) return answer(enrolmentPanel(course, form), 422);

    const { txtName: name, txtHoerer: student } = form.data;
    const seat = `${course.number} ${student}`;
    const onward = linkButton('Zur Kursliste', 'lnkListe');
    if (enrolled.has(seat))
      return answer([notice('error', 'Sie sind bereits angemeldet.'), onward], 409);
    enrolled.add(seat);
    accept(request, 'enrolment', { course: course.number, name, student });
    return answer([
      notice('success', `Ihre Anmeldung zum Kurs ${course.number} ist eingegangen.`),
      onward,
    ]);
  });
}
