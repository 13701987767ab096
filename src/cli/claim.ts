import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';
import { withoutControls } from '../util/plain-text.ts';

export function addCommand(program: Command): void {
  program
    .command('claim')
    .description('experimental: say which of the five conditions for a claim of yours hold')
    .argument('<dirs...>', 'a capture, or its shards')
    .option('--review <file>', 'the signed review', 'devlog/_release/score-claim-review.md')
    .option('--json', 'as { holds, bundlesHash, conditions, scoreClaim }')
    .action(async (folders: string[], { review, json }: { review: string; json?: true }) => {
      const { checkClaim } = await import('../eval-adapters/claim.ts');
      const check = checkClaim(folders, review);
      const lines = [
        `Bundles: ${check.bundlesHash}`,
        ...check.conditions.map(
          ({ name, holds, detail }) =>
            `${holds ? 'holds  ' : 'lacking'}  ${name}: ${detail.replace(/\s+/g, ' ')}`,
        ),
        check.holds ? 'All five conditions hold.' : 'These bundles do not support a claim.',
      ];
      console.log(json ? JSON.stringify(check, null, 2) : withoutControls(lines.join('\n')));
      process.exitCode = check.holds ? EXIT.fine : EXIT.failures;
    });
}
