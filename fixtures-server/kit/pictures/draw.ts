import { readFileSync } from 'node:fs';
import { html, type Content } from '../html.ts';
import { packageFile } from '../pages.ts';

export interface Picture {
  /** In the drawing's own units. */
  width: number;
  height: number;
  /** SVG elements. They stay on the server. */
  shapes: Content;
}

/** Pixels to a unit, so that a zoomed picture stays sharp. */
const RESOLUTION = 2;

/** A typeface made so that no two characters look alike. */
const FONTS = ['400-normal', '700-normal', '400-italic'].map(
  (style) => `@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-${style}.woff2`,
);

async function loadRenderer(): Promise<(svg: string) => Buffer> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await initWasm(readFileSync(packageFile('@resvg/resvg-wasm/index_bg.wasm')));
  const fontBuffers = FONTS.map((font) => readFileSync(packageFile(font)));
  return (svg) => {
    const renderer = new Resvg(svg, {
      background: 'white',
      fitTo: { mode: 'zoom', value: RESOLUTION },
      font: { fontBuffers, defaultFontFamily: 'Atkinson Hyperlegible' },
    });
    const image = renderer.render();
    const png = Buffer.from(image.asPng());
    image.free();
    renderer.free();
    return png;
  };
}

let renderer: ReturnType<typeof loadRenderer> | undefined;

/** A PNG that is the same on every machine: the renderer is WebAssembly, and brings its own typeface. */
export async function drawPicture({ width, height, shapes }: Picture): Promise<Buffer> {
  const render = await (renderer ??= loadRenderer());
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;
  return render(svg.markup);
}
