import { behaviour, pageFault } from './page-fault.ts';

/**
 * A bar with no way to close it lies over the form's button once the form is ready to send, and the
 * page shifts so that the button is under it. Scrolling frees the button.
 */
export const stickyBar = pageFault({
  name: 'sticky-bar',
  behaviours: (random) => [
    behaviour(
      (kit, { text, tag, colour }) => {
        const bar = kit.create(
          tag,
          `position:fixed;inset:auto 0 0;z-index:9000;display:grid;place-items:center;margin:0;font-size:18px;color:#fff;background:${colour}`,
          kit.inPageLanguage(text),
        );
        const entered = new Set<Element>();
        const slideOver = (button: Element): void => {
          document.body.style.paddingBottom = '100vh';
          document.body.append(bar);
          scrollBy({
            top: button.getBoundingClientRect().bottom + 30 - innerHeight,
            behavior: 'instant',
          });
          bar.style.height = `${innerHeight - button.getBoundingClientRect().top + 20}px`;
          kit.fired();
        };

        kit.onEntry((form, field) => {
          const button = kit.submitButtonOf(form);
          if (!button || entered.has(field) || !form.matches(':valid')) return false;
          entered.add(field);
          slideOver(button);
          return false;
        });
        kit.onSubmitClick((button) => {
          if (!bar.isConnected) slideOver(button);
          const { top, bottom } = button.getBoundingClientRect();
          return (top + bottom) / 2 >= bar.getBoundingClientRect().top;
        });
      },
      {
        text: {
          en: random.pick([
            'Planned maintenance on Sunday from 02:00 to 04:00.',
            'Our new app is here. Look for it in your app store.',
            'Our phone lines are busier than usual today.',
          ]),
          de: random.pick([
            'Geplante Wartung am Sonntag von 2 bis 4 Uhr.',
            'Unsere neue App ist da. Sie finden sie in Ihrem App-Store.',
          ]),
        },
        tag: random.pick(['div', 'aside', 'section']),
        colour: random.pick(['#1f2937', '#0f4c5c', '#5b2a86']),
      },
    ),
  ],
});
