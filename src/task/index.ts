export {
  allowed,
  commit,
  finalState,
  forbidden,
  inOrder,
  notRequested,
  throughout,
  requested,
  sessionWrite,
  type Check,
} from '../oracle/checks.ts';
export { answer } from '../oracle/answer.ts';
export { checkpoint, commitInParts } from '../oracle/checkpoints.ts';
export {
  absent,
  date,
  file,
  flag,
  free,
  iban,
  including,
  phone,
  time,
  list,
  money,
  number,
  oneOf,
  set,
  text,
  type Value,
} from '../oracle/values.ts';
export type { Plan } from '../steps/plan.ts';
export { defineTask, type TaskDefinition } from './define-task.ts';
export type { Fault } from './fault.ts';
export { atLevel } from './levels.ts';
export {
  fromEnv,
  proxySite,
  type AppReply,
  type AppRequest,
  type ProxySite,
  type ProxySiteOptions,
  type WriteDeclaration,
} from './proxy-site.ts';
export type { Person, Random } from './random.ts';
export { defineSite, type Site, type SiteContext } from './site.ts';
export type { Fields } from '../oracle/record.ts';
