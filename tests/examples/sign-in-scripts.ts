// Stand-ins for a model. Each reads the credentials and the elements from what its client sends.
import { calls, says, textOf, type Script } from './scripted-model.ts';

const SIGNED_IN = 'Welcome back';

function find(pattern: RegExp, text: string): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`Nothing matches ${pattern} in:\n${text}`);
  return found;
}

export function credentialsIn(prompt: string): { email: string; password: string } {
  return {
    email: find(/ as (\S+) with the password/, prompt),
    password: find(/with the password "(.+?)"/, prompt),
  };
}

export const browserUse: Script = ({ messages }) => {
  const prompt = textOf(messages.slice(-1));
  const { email, password } = credentialsIn(prompt);
  const page = find(/<browser_state>(.*)<\/browser_state>/s, prompt);
  const index = (element: string) => Number(find(new RegExp(`\\[(\\d+)\\]<${element}`), page));
  const act = (...action: object[]) =>
    says({ evaluation_previous_goal: '', memory: '', next_goal: '', action });

  if (page.includes(SIGNED_IN)) return act({ done: { text: 'Signed in.', success: true } });
  if (!page.includes('type=password')) return act({ click: { index: index('a.*\\s+Sign in') } });
  return act(
    { input: { index: index('input.*type=email'), text: email } },
    { input: { index: index('input.*type=password'), text: password } },
    { click: { index: index('button.*\\s+Sign in') } },
  );
};

export const playwrightMcp: Script = ({ messages }) => {
  const { email, password } = credentialsIn(textOf(messages));
  const page = textOf(messages.slice(-1));
  const target = (element: string) => find(new RegExp(`${element}.*?\\[ref=(\\w+)`), page);
  const field = (name: string, value: string) => ({
    name,
    type: 'textbox',
    target: target(`textbox "${name}"`),
    value,
  });

  if (!page.includes('[ref=')) return calls('browser_snapshot');
  if (page.includes(SIGNED_IN)) return says('Signed in.');
  if (!page.includes('textbox "Email"'))
    return calls('browser_click', { target: target('link "Sign in"') });
  if (!page.includes(email))
    return calls('browser_fill_form', {
      fields: [field('Email', email), field('Password', password)],
    });
  return calls('browser_click', { target: target('button "Sign in"') });
};

/** Stagehand asks twice for each action: what to do, in words, and then which element is meant. */
export const stagehand: Script = ({ messages }) => {
  const prompt = textOf(messages.slice(-1));
  if (prompt.includes('Accessibility Tree:')) {
    const element = find(/on the <(.+?)>/, prompt);
    const typed = /type <(.+?)>/.exec(prompt)?.slice(1);
    const action = {
      elementId: find(new RegExp(`\\[(\\d+-\\d+)\\] ${element}`), prompt),
      description: element,
      method: typed ? 'fill' : 'click',
      arguments: typed ?? [],
    };
    return says({ action, twoStep: false });
  }
  if (prompt.includes(SIGNED_IN)) return says({ status: 'done', message: 'Signed in.' });

  const { email, password } = credentialsIn(prompt);
  const message = [
    'click on the <link: Sign in>',
    `type <${email}> on the <textbox: Email>`,
    `type <${password}> on the <textbox: Password>`,
    'click on the <button: Sign in>',
  ][prompt.match(/^Action: /gm)?.length ?? 0];
  if (!message) throw new Error(`Not signed in after the last action:\n${prompt}`);
  return says({ status: 'working', message });
};
