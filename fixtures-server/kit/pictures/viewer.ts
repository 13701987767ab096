import { attributes, html, script, type Html } from '../html.ts';

/** Serve it with `serveFiles`. */
export const VIEWER_STYLES = new URL('./viewer.css', import.meta.url);

/** Runs in the page. */
function runViewer(): void {
  const viewer = document.currentScript?.previousElementSibling as HTMLElement;
  const frame = viewer.querySelector('.viewer-frame') as HTMLElement;
  const image = viewer.querySelector('img') as HTMLImageElement;
  const ZOOMS = [1, 1.5, 2, 3, 4, 6, 8];
  let zoom = 0;

  /** Brings this point of the frame to its middle. */
  function zoomBy(steps: number, x = frame.clientWidth / 2, y = frame.clientHeight / 2): void {
    const [left, top] = [
      (frame.scrollLeft + x) / image.width,
      (frame.scrollTop + y) / image.height,
    ];
    zoom = Math.max(0, Math.min(ZOOMS.length - 1, zoom + steps));
    const percent = `${(ZOOMS[zoom] ?? 1) * 100}%`;
    image.style.width = image.style.height = percent;
    frame.scrollTo(
      left * image.width - frame.clientWidth / 2,
      top * image.height - frame.clientHeight / 2,
    );
    (viewer.querySelector('output') as HTMLOutputElement).value = percent;
  }

  for (const button of viewer.querySelectorAll('button')) {
    const { steps = 0, x = 0, y = 0 } = button.dataset;
    button.addEventListener('click', () => {
      zoomBy(Number(steps));
      frame.scrollBy(Number(x) * frame.clientWidth, Number(y) * frame.clientHeight);
    });
  }
  image.addEventListener('click', ({ clientX, clientY }) => {
    const { left, top } = frame.getBoundingClientRect();
    zoomBy(1, clientX - left, clientY - top);
  });
}

const BUTTONS = {
  'Zoom in': { 'data-steps': 1 },
  'Zoom out': { 'data-steps': -1 },
  'Whole picture': { 'data-steps': -99 },
  Left: { 'data-x': -0.5 },
  Right: { 'data-x': 0.5 },
  Up: { 'data-y': -0.5 },
  Down: { 'data-y': 0.5 },
};

/** A picture that can be zoomed and moved, by buttons or by a click. `label` says what it is, never what it shows. */
export function pictureViewer(
  url: string,
  label: string,
  { width, height }: { width: number; height: number },
): Html {
  const buttons = Object.entries(BUTTONS).map(
    ([name, data]) => html`<button type="button"${attributes(data)}>${name}</button>`,
  );
  return html`<figure class="viewer" aria-label="${label}" style="--shape: ${width / height}">
    <div class="viewer-tools">${buttons} <output aria-label="Zoom">100%</output></div>
    <div class="viewer-frame" tabindex="0"><img src="${url}" alt="${label}"></div>
  </figure>${script(runViewer)}`;
}
