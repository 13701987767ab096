import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Holds a random mark that every descendant inherits, even one that has left its parent. */
export const MARK_VARIABLE = 'PRUEFSTAND_PROCESS_MARK';

interface Running {
  pid: number;
  parent: number;
  group: number;
  marked: boolean;
}

function fromProc(mark: string): Running[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
        const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        // The kernel's own threads are most of the list on a small machine.
        if (state === 'Z' || group === '0') return [];
        const marked = readFileSync(`/proc/${pid}/environ`, 'latin1').includes(mark);
        return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
      } catch {
        // It has ended meanwhile, or it is another user's.
        return [];
      }
    });
}

function fromPs(mark: string): Running[] {
  const args = ['-axwwE', '-o', 'pid=,ppid=,pgid=,command='];
  const { stdout } = spawnSync('ps', args, { encoding: 'latin1', maxBuffer: Infinity });
  return (stdout ?? '').split('\n').flatMap((line) => {
    const [pid, parent = 0, group = 0] = line.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group, marked: line.includes(mark) }] : [];
  });
}

function membersOf(root: number, mark: string): number[] {
  const entry = `${MARK_VARIABLE}=${mark}`;
  const running = existsSync('/proc/self/environ') ? fromProc(entry) : fromPs(entry);
  const members = new Set(
    running.filter(({ group, marked }) => marked || group === root).map(({ pid }) => pid),
  );
  // A set's loop also visits what is added during it.
  for (const member of members) {
    for (const { pid, parent } of running) if (parent === member) members.add(pid);
  }
  return [...members];
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

const MOST_SWEEPS = 20;

/** Kills a command's process group, all that carries its mark, and their descendants. */
export function killTree(root: number, mark: string): void {
  const killed = new Set<number>();
  // One of them may start another between the look and the kill.
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep += 1) {
    const fresh = membersOf(root, mark).filter((pid) => !killed.has(pid));
    if (fresh.length === 0) return;
    for (const pid of fresh) {
      signalProcess(pid, 'SIGKILL');
      killed.add(pid);
    }
  }
}
