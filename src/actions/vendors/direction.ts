import { z } from 'zod';

export const directionSchema = z.enum(['up', 'down', 'left', 'right']);

/** A scroll by so many pixels in a direction. */
export function towards(
  direction: z.infer<typeof directionSchema>,
  pixels: number,
): { x?: number; y?: number } {
  const signed = direction === 'up' || direction === 'left' ? -pixels : pixels;
  return direction === 'left' || direction === 'right' ? { x: signed } : { y: signed };
}
