import { formFields, html, script, type Html } from '../../kit/index.ts';
import type { Booking } from './state.ts';

function stackDialogs(): void {
  const dialog = (id: string): HTMLDialogElement =>
    document.getElementById(id) as HTMLDialogElement;
  const editor = dialog('editor');
  const number = document.getElementById('number') as HTMLInputElement;
  let edited: HTMLTableRowElement | undefined;

  for (const button of document.querySelectorAll<HTMLElement>('[data-opens]')) {
    button.addEventListener('click', () => {
      const row = button.closest('tr');
      if (row) {
        edited = row;
        number.value = row.querySelector('input')?.value ?? '';
        editor.querySelector('h2')?.replaceChildren(`Passport of ${row.cells[0]?.innerText}`);
      }
      dialog(button.dataset.opens ?? '').showModal();
    });
  }
  for (const button of document.querySelectorAll('[data-closes]')) {
    button.addEventListener('click', () => button.closest('dialog')?.close());
  }

  const show = (row: HTMLTableRowElement | undefined, value: string): void => {
    row?.querySelector('input')?.setAttribute('value', value);
    row?.cells[1]?.querySelector('span')?.replaceChildren(value);
  };
  editor.addEventListener('submit', () => {
    show(edited, number.value.replace(/\s/g, ''));
  });
  dialog('party').addEventListener('close', () => {
    for (const row of document.querySelectorAll<HTMLTableRowElement>('[data-on-file]')) {
      show(row, row.dataset.onFile ?? '');
    }
  });
}

const CANCEL = html`<button type="button" class="button secondary" data-closes>Cancel</button>`;

/** The party's dialog, and two that open over it. Nothing is sent until the last is confirmed. */
export function passportDialogs({ reference, travellers }: Booking): Html {
  const rows = travellers.map(
    ({ name, passport }) => html`<tr data-on-file="${passport}">
      <th scope="row">${name}</th>
      <td><span>${passport}</span><input type="hidden" form="passports" name="passports" value="${passport}"></td>
      <td><button type="button" class="button secondary small" data-opens="editor">Edit</button></td>
    </tr>`,
  );
  return html`<dialog id="party" aria-labelledby="party-title">
      <h2 id="party-title">Your party</h2>
      <table class="data">
        <thead><tr><th>Name</th><th>Passport</th><td></td></tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <p class="hint">Changes take effect only when you save this list.</p>
      <div class="actions">${CANCEL}<button type="button" class="button" data-opens="confirmation">Save</button></div>
    </dialog>
    <dialog id="editor" class="narrow" aria-labelledby="editor-title">
      <h2 id="editor-title">Passport</h2>
      <form method="dialog">
        ${formFields().input({ name: 'number', label: 'Passport number', hint: 'Nine digits.', attributes: { pattern: String.raw`\s*(\d\s*){9}` } })}
        <div class="actions">${CANCEL}<button class="button">Save</button></div>
      </form>
    </dialog>
    <dialog id="confirmation" class="narrow" aria-labelledby="confirmation-title">
      <h2 id="confirmation-title">Tell the airline?</h2>
      <p>These numbers will replace those that Tern Air has for this trip.</p>
      <form id="passports" method="post" action="/trips/${reference}/passports">
        <div class="actions">${CANCEL}<button class="button">Confirm</button></div>
      </form>
    </dialog>
    ${script(stackDialogs)}`;
}
