// Playwright's runner and its workers are processes of their own, and the environment is all that
// they inherit. One variable carries what they need, as JSON.
const VARIABLE = 'PRUEFSTAND_INTERNAL';

/** `launched` is set under the `pruefstand` command. The others belong to the modules that read them. */
type Inherited = Partial<
  Record<'launched' | 'options' | 'flags' | 'settings' | 'capture' | 'serverFolder', unknown>
>;

export function inherited(): Inherited {
  return JSON.parse(process.env[VARIABLE] || '{}') as Inherited;
}

/** The variable for a child process that gets these values and no others. */
export function variableWith(values: Inherited): NodeJS.ProcessEnv {
  return { [VARIABLE]: JSON.stringify(values) };
}

/** Changes these values, for this process and those that it starts. */
export function passDown(values: Inherited): void {
  Object.assign(process.env, variableWith({ ...inherited(), ...values }));
}
