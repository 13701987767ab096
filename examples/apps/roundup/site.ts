import { proxySite, type AppRequest } from 'pruefstand';
import { HERE } from '../common.ts';

// Each form is sent to the page that holds it, and a field says what it does.
function action(name: string): (request: AppRequest) => boolean {
  return ({ fields }) => fields['@action'] === name;
}

export const roundup = proxySite({
  name: 'roundup',
  cwd: HERE,
  // With REMOTE_USER, everybody is signed in, as behind a company's single sign-on.
  command: `cp -R .prepared/roundup/. "$APP_DIR" &&
    REMOTE_USER=admin .venv/bin/python roundup/serve.py`,
  writes: {
    issue: { kind: 'commit', path: '/issue', when: action('new') },
    keyword: { kind: 'commit', path: '/keyword', when: action('new') },
    note: { kind: 'commit', path: '/issue:id', when: action('edit') },
  },
});
