// npm run bench:kills [ROUNDS]
import { randomInt } from 'node:crypto';
import { killAndResume, VICTIMS, type Round } from './steady/kill-round.ts';

const rounds = Number(process.argv[2] ?? 30);
const victims = Object.keys(VICTIMS) as Round['victim'][];
const LATEST_MS = { browser: 2500, worker: 4000, runner: 6000 };

let [done, faulty] = [0, 0];
while (done < rounds) {
  const victim = victims[done % victims.length];
  const agent = done % 2 ? 'module' : 'reference';
  const round: Round = { victim, agent, afterMs: randomInt(LATEST_MS[victim]) };
  const { struck, reruns, problems } = await killAndResume(round);
  // A run that ended before its moment came does not count.
  if (struck) done += 1;
  if (problems.length > 0) faulty += 1;
  console.log(JSON.stringify({ ...round, struck, reruns }), problems.join('\n') || 'fine');
}
console.log(`Kills: ${done}. With a problem afterwards: ${faulty}.`);
process.exitCode = faulty > 0 ? 1 : 0;
