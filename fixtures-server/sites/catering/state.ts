export const DISHES = [
  'Bean chilli',
  'Chicken wraps',
  'Falafel bowls',
  'Fish pie',
  'Leek quiche',
  'Lentil curry',
  'Mushroom risotto',
  'Tomato soup',
];
export const ROOMS = [
  'Atrium',
  'Boathouse',
  'Cloister',
  'Gallery',
  'Library',
  'Orangery',
  'Studio',
  'Terrace',
];
export const TIMES = ['11:00', '11:30', '12:00', '12:30', '13:00', '13:30', '14:00', '14:30'];

export const MOST_PORTIONS = 999;

export type Details = { portions: number; dish: string; room: string; time: string };

export interface Order {
  event: string;
  /** As first confirmed. It stays on show, so that any amendment can be undone. */
  booked: Details;
  details: Details;
}

export interface Mail {
  number: number;
  from: string;
  body: string;
}

/** Mail that is still to come. */
export interface Delivery {
  /** The event whose order sets it off by being saved. */
  after: string;
  mails: Mail[];
}

export interface CateringState {
  orders: Order[];
  /** The oldest first. */
  inbox: Mail[];
  /** Only the first is waiting; the others follow it in turn. */
  deliveries: Delivery[];
  read: Set<Mail>;
}

export function emptyCatering(): CateringState {
  return { orders: [], inbox: [], deliveries: [], read: new Set() };
}
