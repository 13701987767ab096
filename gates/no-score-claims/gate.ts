import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { Project, type SourceFile } from 'ts-morph';
import { filesIn } from '../../src/util/files-in.ts';
import { findingInText, type Finding } from './finding.ts';
import { networkFindings } from './network.ts';
import { nullClaimFindings } from './null-claims.ts';
import { dryRunsIn, outputFindings } from './outputs.ts';
import { claimsInText, proseFindings, wordingFindings } from './wording.ts';

const CODE = /\.[cm]?[jt]sx?$/;

/** The project's other files that these import, at any remove. */
function importedBy(files: readonly SourceFile[]): SourceFile[] {
  const reached = new Set(files);
  for (const file of reached)
    for (const imported of file.getReferencedSourceFiles())
      if (!imported.isInNodeModules()) reached.add(imported);
  return [...reached].slice(files.length);
}

function textFindings(file: string, text: string): Finding[] {
  return claimsInText(text).map(({ index, 0: words }) =>
    findingInText(file, text, index, `"${words}" reads as a claim`),
  );
}

export async function adapterFindings(root: string): Promise<Finding[]> {
  const folder = path.join(root, 'src/eval-adapters');
  const all = filesIn(folder, { links: true });
  const project = new Project({
    tsConfigFilePath: path.join(root, 'tsconfig.json'),
    skipAddingFilesFromTsConfig: true,
  });
  const sources = all
    .filter((file) => CODE.test(file))
    .map((file) => project.addSourceFileAtPath(file));
  project.resolveSourceFileDependencies();

  const imported = importedBy(sources);
  const offences = [...sources, ...imported].flatMap(networkFindings);
  const findings = [
    ...offences,
    ...sources.flatMap((file) => [...nullClaimFindings(file), ...wordingFindings(file)]),
    ...imported.flatMap((file) => [
      ...nullClaimFindings(file),
      ...textFindings(file.getFilePath(), file.getFullText()),
    ]),
    ...all
      .filter((file) => !CODE.test(file))
      .flatMap((file) => {
        const text = readFileSync(file, 'utf8');
        const claimed = [...text.matchAll(/scoreClaim["']?\s*:(?!\s*null\b)/g)];
        return [
          ...textFindings(file, text),
          ...claimed.map(({ index }) =>
            findingInText(file, text, index, 'scoreClaim must be null'),
          ),
        ];
      }),
  ];
  if (sources.flatMap(dryRunsIn).length === 0)
    findings.push({ file: folder, line: 1, column: 1, problem: 'no adapter was found' });
  // Code that may reach the network is not run.
  if (offences.length === 0)
    for (const file of sources) findings.push(...(await outputFindings(file)));
  return findings;
}

export function helpFindings(command: Command, name = command.name()): Finding[] {
  let help = '';
  command
    .configureOutput({ writeOut: (text) => (help += text), getOutHelpWidth: () => 10_000 })
    .outputHelp();
  // Each line of it stands alone.
  const own = help
    .split('\n')
    .flatMap((line, at) =>
      proseFindings(`${name} --help`, line).map((finding) => ({ ...finding, line: at + 1 })),
    );
  return [
    ...own,
    ...command.commands.flatMap((inner) => helpFindings(inner, `${name} ${inner.name()}`)),
  ];
}

export function docsFindings(root: string): Finding[] {
  const pages = ['README.md', 'examples/README.md']
    .map((name) => path.join(root, name))
    .filter(existsSync);
  return [
    ...pages,
    ...filesIn(path.join(root, 'docs'), { links: true }).filter((file) =>
      /\.(?:md|txt|html)$/.test(file),
    ),
  ].flatMap((file) => proseFindings(file, readFileSync(file, 'utf8')));
}
