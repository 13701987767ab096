export interface Viewport {
  width: number;
  height: number;
}

export const DEFAULT_VIEWPORT: Viewport = { width: 1280, height: 720 };

export function sizeInWords({ width, height }: Viewport): string {
  return `${width}x${height}`;
}
