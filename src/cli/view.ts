import type { Command } from 'commander';
import { wholeNumber } from './flags.ts';

export function addCommand(program: Command): void {
  program
    .command('view')
    .description('see runs in your browser, also while they are going')
    .argument('[dir...]', "a run's folder, or one that holds runs (default: results)")
    .option('--port <n>', 'the port (default: a free one)', wholeNumber)
    .action(async (folders: string[], { port }: { port?: number }) => {
      const { serveViewer } = await import('../view/view-server.ts');
      const { url, close } = await serveViewer(folders, port);
      console.log(`Viewer: ${url}\nKeep this address from the agent. Ctrl-C stops.`);
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
    });
}
