import { proxySite, type Plan } from 'pruefstand';
import { HERE } from '../common.ts';

export const django = proxySite({
  name: 'django',
  cwd: HERE,
  command: `cp .prepared/django/db.sqlite3 "$APP_DIR" &&
    PYTHONDONTWRITEBYTECODE=1 .venv/bin/django-admin runserver $PORT --noreload --pythonpath django --settings settings`,
  writes: {
    'sign-in': { kind: 'session', method: 'POST', path: '/admin/login/' },
    'sign-out': { kind: 'session', method: 'POST', path: '/admin/logout/' },
    user: { kind: 'commit', method: 'POST', path: '/admin/auth/user/add/' },
    supplier: { kind: 'commit', method: 'POST', path: '/admin/shop/supplier/add/' },
  },
});

export function signInGoal(password: string): string {
  return `Sign in as admin with the password "${password}".`;
}

export async function signIn({ given, step }: Plan<{ password: string }>): Promise<void> {
  await step.fill('Username', 'admin');
  await step.fill('Password', given.password);
  await step.click('Log in', { text: 'Site administration' });
}
