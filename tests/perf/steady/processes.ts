import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

export interface Process {
  pid: number;
  parent: number;
  command: string;
}

/** Empty for a process that has ended meanwhile. */
export function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

export function livingProcesses(): Process[] {
  return readdirSync('/proc')
    .map(Number)
    .flatMap((pid) => {
      const [state, parent] = procFile(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
      if (!parent || state === 'Z') return [];
      return { pid, parent: Number(parent), command: procFile(pid, 'cmdline') };
    });
}

export function descendantsOf(root: number, all = livingProcesses()): Process[] {
  const children = all.filter(({ parent }) => parent === root);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** The inodes of the listening sockets of this machine. */
export function listeningSockets(): string[] {
  const rows = readFileSync('/proc/net/tcp', 'utf8').split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .flatMap((row) => (row[3] === '0A' ? row[9] : []));
}

export function socketsOf(pid: number): string[] {
  try {
    const folder = `/proc/${pid}/fd`;
    const links = readdirSync(folder).map((name) => readlinkSync(`${folder}/${name}`));
    return links.flatMap((link) => /^socket:\[(\d+)/.exec(link)?.[1] ?? []);
  } catch {
    return [];
  }
}
