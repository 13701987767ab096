/** Runs in the browser. A click turns a cell into a field; Enter or leaving it saves, Escape does not. */
export function editCellsInPlace(): void {
  const status = document.getElementById('save-status');

  for (const cell of document.querySelectorAll<HTMLButtonElement>('button.cell')) {
    cell.addEventListener('click', () => {
      const { url = '', column = '', label = '' } = cell.dataset;
      const field = document.createElement('input');
      let busy = false;

      const close = (): void => {
        busy = true;
        const focused = document.activeElement === field;
        field.replaceWith(cell);
        if (focused) cell.focus();
      };
      const save = async (): Promise<void> => {
        if (busy) return;
        if (field.value === cell.textContent) {
          close();
          return;
        }
        busy = true;
        const body = new URLSearchParams({ [column]: field.value });
        const answer = (await fetch(url, { method: 'POST', body })
          .then((response) => response.json())
          .catch(() => ({ message: 'The change could not be saved. Try again.' }))) as {
          message: string;
          item?: Record<string, string | number>;
        };
        busy = false;
        status?.replaceChildren(answer.message);
        field.ariaInvalid = String(!answer.item);
        if (!answer.item) return;
        cell.textContent = String(answer.item[column]);
        close();
      };

      field.className = 'cell';
      field.ariaLabel = label;
      field.value = cell.textContent;
      field.addEventListener('blur', () => void save());
      field.addEventListener('keydown', ({ key }) => {
        if (key === 'Enter') void save();
        if (key === 'Escape') close();
      });
      cell.replaceWith(field);
      field.focus();
      field.select();
    });
  }
}
