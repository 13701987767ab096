export { Upload } from '../upload.ts';
export { addDays, longDate, TODAY } from './calendar.ts';
export { formFields, notice, readForm, type Choice, type FormState } from './forms.ts';
export { attributes, html, script, type Content, type Html } from './html.ts';
export {
  BASE_STYLES,
  errorPages,
  htmlDocument,
  packageFile,
  sendPage,
  serveFiles,
} from './pages.ts';
export { requireFormTokens } from './form-tokens.ts';
export { serveForm, type Form } from './serve-form.ts';
export { tracker } from './tracker.ts';
export { emailAddress, filled, optionalText, ticked } from './rules.ts';
