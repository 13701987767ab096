import type { Random } from '../../../src/task/index.ts';
import type { Label } from './labels.ts';
import type { Photo, Rack } from './rack.ts';

export interface Article {
  sku: string;
  label: Label;
}

export interface StockroomState {
  /** The name of the rack that is being counted. */
  rackName: string;
  photographer: string;
  rack: Rack;
  photos: Photo[];
  /** The articles on the count sheet. The rack may hold others. */
  sheet: Article[];
  isSubmitted: boolean;
}

/** The task fills the rack. */
export function freshState(random: Random): StockroomState {
  return {
    rackName: `${random.pick(['North', 'South', 'East', 'West'])} ${random.int(2, 19)}`,
    photographer: random.person().name,
    rack: { width: 0, shelves: 0, boxes: [], tags: [] },
    photos: [],
    sheet: [],
    isSubmitted: false,
  };
}
