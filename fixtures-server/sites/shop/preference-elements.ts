/** Runs in the browser, and brings the preference panel's shadow roots to life. */
export function definePreferenceElements(savePath: string): void {
  class Switch extends HTMLElement {
    get checked(): boolean {
      return this.shadowRoot?.querySelector('button')?.ariaChecked === 'true';
    }

    connectedCallback(): void {
      const button = this.shadowRoot?.querySelector('button');
      button?.addEventListener('click', () => {
        button.ariaChecked = String(!this.checked);
        this.dispatchEvent(new Event('input', { bubbles: true }));
      });
    }
  }

  class Panel extends HTMLElement {
    all<Part extends HTMLElement>(selector: string): Part[] {
      return [...(this.shadowRoot?.querySelectorAll<Part>(selector) ?? [])];
    }

    say(message: string): void {
      this.all('[role=status]')[0]?.replaceChildren(message);
    }

    show(chosen: number): void {
      this.all('[role=tab]').forEach((tab, at) => (tab.ariaSelected = String(at === chosen)));
      this.all('[role=tabpanel]').forEach((panel, at) => (panel.hidden = at !== chosen));
    }

    async save(): Promise<void> {
      const switches = this.all<Switch>('fw-switch').map(
        ({ dataset, checked }) => [dataset.name ?? '', checked] as const,
      );
      const driverNote = this.all<HTMLInputElement>('#note')[0]?.value;
      const response = await fetch(savePath, {
        method: 'PUT',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...Object.fromEntries(switches), driverNote }),
      }).catch(() => undefined);
      this.say(response?.ok ? 'Preferences saved.' : 'We could not save that. Please try again.');
    }

    connectedCallback(): void {
      this.all('[role=tab]').forEach((tab, at) => {
        tab.addEventListener('click', () => this.show(at));
      });
      this.all('#save')[0]?.addEventListener('click', () => void this.save());
      this.shadowRoot?.addEventListener('input', () => this.say('You have unsaved changes.'));
    }
  }

  customElements.define('fw-switch', Switch);
  customElements.define('fw-preferences', Panel);
}
