import { PruefstandError } from './errors.ts';

/** Agents are started by a POSIX shell, and ended by signals to their process groups. */
export function requireSupportedSystem(): void {
  if (process.platform !== 'win32') return;
  throw new PruefstandError(
    'BAD_SYSTEM',
    'Pruefstand does not run on Windows itself.',
    'It needs WSL: install Node and your project there, and run it from that shell.',
  );
}
