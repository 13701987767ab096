export const ASPECTS = ['Colour', 'Material', 'Headcount', 'Move-in date'] as const;
export type Aspect = (typeof ASPECTS)[number];

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];

export interface Supplier {
  name: string;
  owner: string;
  /** The weekday of its van, from 0 for Monday. */
  van: number;
}

export interface Article {
  number: string;
  colour: string;
  material: string;
  supplier: string;
  /** Pieces in a pack. */
  pack: number;
  /** Of a pack, in pounds. */
  price: number;
  /** Of a piece, in kilograms. */
  weight: number;
  /** In packs. */
  stock: number;
  /** Calendar days from today. */
  lead: number;
}

export interface Product {
  name: string;
  category: string;
  articles: Article[];
}

export interface Room {
  name: string;
  floor: number;
  wing: string;
}

export interface Team {
  name: string;
  room: Room;
  people: number;
  /** Calendar days from today. */
  moveIn: number;
}

export interface Line {
  id: string;
  team: string;
  product: string;
  quantity: string;
  wish: string;
  /** What the client says when asked. */
  replies: Record<Aspect, string>;
}

export interface Project {
  name: string;
  client: string;
  teams: Team[];
  paragraphs: string[];
  /** Oldest first. */
  updates: string[];
  lines: Line[];
  products: Product[];
  suppliers: Supplier[];
  /** How many questions the client will answer. */
  budget: number;
  chat: { line: Line; aspect: Aspect }[];
  /** What was done about each closed line, in words. */
  closed: Map<string, string>;
}

export interface ProcurementState {
  projects: Project[];
}
