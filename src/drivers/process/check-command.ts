import { spawnSync } from 'node:child_process';
import which from 'which';
import { PruefstandError } from '../../util/errors.ts';
import { requireFile, suggestProgram } from '../../util/suggestions.ts';
import { shellWords } from './shell-words.ts';

const INTERPRETER = /(?:^|\/)(?:python[\d.]*|node|bun|ruby|perl|php|bash|sh|tsx)$/;
const SCRIPT = /^[^-].*\.(?:py|[cm]?[jt]s|rb|pl|php|sh)$/;

function shellAccepts(args: string[], cwd: string): { fine: boolean; complaint: string } {
  const { status, stderr } = spawnSync('/bin/sh', args, { cwd, encoding: 'utf8' });
  return { fine: status === 0, complaint: stderr.trim() };
}

/** Refuses a command that could not even start, without running it. What is unsure is let through. */
export function checkCommand(command: string, cwd: string): void {
  const syntax = shellAccepts(['-n', '-c', command], cwd);
  if (!syntax.fine)
    throw new PruefstandError(
      'BAD_AGENT',
      `The shell cannot read the agent's command: ${syntax.complaint}`,
    );

  const words = shellWords(command, (name) => `$${name}`);
  const first = words.findIndex((word) => typeof word !== 'string' || !/^\w+=/.test(word));
  const [program, script] = first < 0 ? [] : words.slice(first);
  const changesPath = words
    .slice(0, first)
    .some((word) => typeof word === 'string' && word.startsWith('PATH='));
  const isLiteral = (word: unknown): word is string =>
    typeof word === 'string' && !/[$`~]/.test(word);
  if (!isLiteral(program) || changesPath || /^\w+\s*\(\)/.test(command)) return;

  if (program.includes('/')) {
    const file = requireFile(program, cwd, "The agent's command");
    if (!which.sync(file, { nothrow: true })) {
      throw new PruefstandError(
        'BAD_AGENT',
        `${program} is not executable.`,
        `Run: chmod +x ${program}`,
      );
    }
  } else if (!shellAccepts(['-c', 'command -v -- "$1"', 'sh', program], cwd).fine) {
    throw new PruefstandError(
      'BAD_AGENT',
      `The agent's command "${program}" was not found.`,
      suggestProgram(program),
    );
  }
  if (INTERPRETER.test(program) && isLiteral(script) && SCRIPT.test(script))
    requireFile(script, cwd, "The agent's script");
}
