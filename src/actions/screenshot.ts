import type { CDPSession } from '@playwright/test';
import type { Box } from '../browser/page/observation.ts';
import type { Viewport } from './viewport.ts';

export interface ScreenshotOptions {
  type?: 'jpeg' | 'png';
  /** A part of the viewport, which is enlarged to fill the picture. */
  zoom?: Box;
  /** The picture's pixels to one of the viewport's. */
  scale?: number;
  fullPage?: boolean;
}

const QUALITY = 70;
const TALLEST = 16_000;

async function clipFor(
  session: CDPSession,
  viewport: Viewport,
  { zoom, scale = 1, fullPage }: ScreenshotOptions,
): Promise<Box & { scale: number }> {
  const { cssVisualViewport, cssContentSize } = await session.send('Page.getLayoutMetrics');
  if (fullPage)
    return { ...cssContentSize, height: Math.min(cssContentSize.height, TALLEST), scale };
  const { x, y, width, height } = zoom ?? { x: 0, y: 0, ...viewport };
  const enlarged = Math.min(viewport.width / width, viewport.height / height);
  const { pageX, pageY } = cssVisualViewport;
  return { x: pageX + x, y: pageY + y, width, height, scale: scale * enlarged };
}

/** Over CDP, since Playwright's own screenshot takes several calls more and puts a style sheet into the page. */
export async function captureScreenshot(
  session: CDPSession,
  viewport: Viewport,
  options: ScreenshotOptions = {},
): Promise<Buffer> {
  const { type = 'jpeg', zoom, scale = 1, fullPage = false } = options;
  const clip =
    zoom || scale !== 1 || fullPage ? await clipFor(session, viewport, options) : undefined;
  const { data } = await session.send('Page.captureScreenshot', {
    format: type,
    quality: type === 'jpeg' ? QUALITY : undefined,
    optimizeForSpeed: true,
    captureBeyondViewport: fullPage,
    clip,
  });
  return Buffer.from(data, 'base64');
}
