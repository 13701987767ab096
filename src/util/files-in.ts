import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** Every plain file below a folder, and with `links` every symbolic link too. */
export function filesIn(folder: string, { links = false } = {}): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() || (links && entry.isSymbolicLink()))
    .map((entry) => path.join(entry.parentPath, entry.name));
}
