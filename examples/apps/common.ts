import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** The folder in which the apps are installed. */
export const HERE = fileURLToPath(new URL('.', import.meta.url));

/** Of the user "admin", as `prepare.sh` sets it. */
export const PASSWORD = 'harbour-lantern-47';

const RUN_SQL = `
import json, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db:
    print(json.dumps(db.execute(sys.argv[2], sys.argv[3:]).fetchall()))`;

/** Runs one statement on an SQLite file, and gives its rows. */
export async function sql(
  file: string,
  statement: string,
  ...values: string[]
): Promise<unknown[][]> {
  const args = ['-c', RUN_SQL, file, statement, ...values];
  const { stdout } = await promisify(execFile)(`${HERE}.venv/bin/python`, args);
  return JSON.parse(stdout) as unknown[][];
}
