import type { Company, Controllers } from '../../../fixtures-server/sites/insurer/legal-data.ts';

/** The controller of a legal expenses contract that was signed on this day. */
export function controllerOf(controllers: Controllers, signed: string): Company {
  return signed <= controllers.lastOldDay ? controllers.oldContracts : controllers.newContracts;
}
