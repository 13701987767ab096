// For each task: whether the app's own storage shows the chore done, and nothing else. No record is read.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { createHash } from 'node:crypto';
import { sql } from '../../examples/apps/common.ts';

const same = isDeepStrictEqual;

/** By title, without the wiki's own tiddlers and its drafts. */
function tiddlers(folder) {
  const place = `${folder}/tiddlers`;
  const files = existsSync(place)
    ? readdirSync(place).filter((name) => !/^\$__|^Draft of/.test(name))
    : [];
  const texts = files.map((name) => readFileSync(`${place}/${name}`, 'utf8'));
  return Object.fromEntries(
    texts.map((text) => [/^title: (.*)/m.exec(text)[1], text.split('\n\n')[1]]),
  );
}

function isHashOf(stored, password) {
  const [, salt, hash] = stored.split('$');
  return (
    createHash('md5')
      .update(salt + password)
      .digest('hex') === hash
  );
}

const django = (folder, statement) => sql(`${folder}/db.sqlite3`, statement);
const roundup = (folder, statement) => sql(`${folder}/db/db`, statement);

export const IS_DONE = {
  'django/add-supplier': async (folder, { given }) =>
    same(await django(folder, 'select name, email from shop_supplier'), [
      [given.name, given.email],
    ]),
  async 'django/add-user'(folder, { given }) {
    const users = await django(folder, 'select username, password from auth_user where id > 1');
    return (
      users.length === 1 &&
      users[0][0] === given.username &&
      isHashOf(users[0][1], given.newPassword)
    );
  },
  'django/find-email': async (folder, { given }, answer) =>
    (await django(folder, 'select name, email from shop_supplier')).some((row) =>
      same(row, [given.name, answer]),
    ),
  'roundup/add-keyword': async (folder, { given }) =>
    same(await roundup(folder, 'select _name from _keyword'), [[given]]),
  'roundup/add-note': async (folder, { given }) =>
    same(
      await roundup(
        folder,
        'select _title, _summary from _issue, issue_messages, _msg where nodeid = _issue.id and linkid = _msg.id',
      ),
      [[given.title, given.note]],
    ),
  'roundup/file-issue': async (folder, { given, key }) =>
    same(
      await roundup(
        folder,
        'select _title, _name from _issue, _priority where _priority = _priority.id',
      ),
      [[given.title, given.priority]],
    ) && readFileSync(`${folder}/db/files/file/0/file1`, 'utf8') === key,
  'tiddlywiki/write-note': (folder, { given }) =>
    same(tiddlers(folder), { [given.title]: given.note }),
  'tiddlywiki/correct-note': (folder, { given, key }) =>
    same(tiddlers(folder), { Workshop: `Booking ${key} is in room ${given.room}.` }),
  'tiddlywiki/delete-note': (folder, { given, key }) =>
    same(Object.keys(tiddlers(folder)).sort(), key.filter((title) => title !== given).sort()),
};
