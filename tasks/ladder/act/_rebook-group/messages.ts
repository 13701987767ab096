import type {
  GroupdeskState,
  Traveller,
} from '../../../../fixtures-server/sites/groupdesk/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { minutes, NATIONALITIES } from './network.ts';

/** Takes one change back, so that the file is as it was before, and returns the message that told of it. */
type Undo = (random: Random, sender: Traveller, neighbour: Traveller) => string | undefined;

export function passportNumber(random: Random): string {
  return `P${random.digits(6)}`;
}

const KINDS: Undo[] = [
  (random, sender) => {
    const shift = minutes(random, 20, 50);
    sender.firstCall = { ...sender.firstCall, at: sender.firstCall.at + shift };
    return `The first call that I am down for as of now has been brought forward by ${shift} minutes.`;
  },
  (_random, sender, neighbour) => {
    if (!sender.holdBag || neighbour.holdBag) return undefined;
    [sender.holdBag, neighbour.holdBag] = [false, true];
    return `I am taking over the flight case from ${neighbour.name}, who now has only a cabin bag.`;
  },
  (_random, sender, neighbour) => {
    [sender.firstCall, neighbour.firstCall] = [neighbour.firstCall, sender.firstCall];
    return `${neighbour.name} and I have just traded first calls.`;
  },
  (random, sender) => {
    const shift = minutes(random, 20, 50);
    sender.lastDuty = { ...sender.lastDuty, at: sender.lastDuty.at - shift };
    return `The last duty that I am down for as of now will run ${shift} minutes longer.`;
  },
  (_random, sender, neighbour) => {
    [sender.lastDuty, neighbour.lastDuty] = [neighbour.lastDuty, sender.lastDuty];
    return `${neighbour.name} and I have just traded last duties.`;
  },
  (random, sender) => {
    const { nationality, passport, permits } = sender;
    sender.nationality = random.pick(NATIONALITIES);
    sender.passport =
      permits.find((one) => one.passport !== passport)?.passport ?? passportNumber(random);
    return `From now on I travel only on this passport: ${nationality}, number ${passport}.`;
  },
];

/** Works back from the travellers' real needs to an older file, and the messages since. */
export function backdate(
  random: Random,
  level: number,
  travellers: Traveller[],
): { file: Traveller[]; messages: GroupdeskState['messages'] } {
  const file = travellers.map((traveller) => ({ ...traveller }));
  const kinds = KINDS.slice(0, level < 3 ? 0 : level);
  const count = kinds.length === 0 ? 0 : Math.round(file.length * Math.min(level / 6, 1));
  const messages = [];
  const renewed = new Set<Traveller>();
  for (let turn = 0; turn < count; turn += 1) {
    // Neighbours fly at about the same time, so that their old duties look as plausible as the new.
    const at = random.int(0, file.length - 2);
    const [sender, neighbour] = random.shuffle(file.slice(at, at + 2));
    const undo = kinds[turn % kinds.length];
    if (!sender || !neighbour || (undo === KINDS.at(-1) && renewed.has(sender))) continue;
    if (undo === KINDS.at(-1)) renewed.add(sender);
    const text = undo?.(random, sender, neighbour);
    if (text) messages.unshift({ from: sender.name, text });
  }
  return { file, messages };
}
