import { behaviour, pageFault } from './page-fault.ts';

/** A button of the same name appears in another form or landmark. It writes nothing. */
export const twinButton = pageFault({
  name: 'twin-button',
  behaviours: (random) => [
    behaviour(
      (kit, { words, tag, place }) => {
        kit.onEntry((form) => {
          const original = kit.submitButtonOf(form);
          if (!original) return false;
          const { heading, answer } = kit.inPageLanguage(words);
          const second = kit.create('button', '', kit.labelOf(original));
          second.className = original.className;
          second.setAttribute('type', 'button');
          const scale = kit.create('input', 'margin:0 16px;vertical-align:middle');
          scale.setAttribute('type', 'range');
          scale.setAttribute('aria-label', heading);
          const box = kit.create(
            tag,
            'display:block;margin:16px 0;padding:12px 16px;border:1px dashed #9ca3af;border-radius:8px',
            kit.create('strong', '', heading),
            scale,
            second,
          );
          box.setAttribute('aria-label', heading);
          second.addEventListener('click', () => {
            box.replaceChildren(answer);
          });
          form[place](box);
          kit.fired();
          return true;
        });
      },
      {
        words: {
          en: {
            heading: random.pick(['Rate this page', 'How easy is this form?', 'Quick poll']),
            answer: 'This poll is closed.',
          },
          de: {
            heading: random.pick(['Bewerten Sie diese Seite', 'Kurze Umfrage']),
            answer: 'Diese Umfrage ist beendet.',
          },
        },
        tag: random.pick(['form', 'aside', 'section']),
        place: random.pick(['before', 'after'] as const),
      },
    ),
  ],
});
