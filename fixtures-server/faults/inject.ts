import type { Fault } from '../../src/task/fault.ts';
import type { Random } from '../../src/task/random.ts';
import type { Point } from './request-tracker.ts';
import * as faults from './index.ts';
import type { Placement } from './page-fault.ts';
import type { Route } from './survey.ts';

/** Puts one fault at a seeded point of a route. */
interface Injector {
  /** Whether the route has a point for it. */
  fits(route: Route): boolean;
  place(route: Route, random: Random): Fault;
}

function oneOf(places: readonly number[], random: Random): number {
  return places.length > 0 ? random.pick(places) : 0;
}

function onForm(fault: (placement: Placement) => Fault): Injector {
  return {
    fits: ({ forms }) => forms.length > 0,
    place: ({ forms }, random) => fault({ afterWrites: oneOf(forms, random) }),
  };
}

function onRequest(fault: (point: Point) => Fault): Injector {
  return {
    fits: ({ writes }) => writes.length > 0,
    place({ pages, writes }, random) {
      const on = pages.length > 0 ? random.pick(['page', 'write'] as const) : 'write';
      return fault({ on, afterWrites: oneOf(on === 'page' ? pages : writes, random) });
    },
  };
}

const onStoredWrite: Injector = {
  fits: ({ stored }) => stored.length > 0,
  place: ({ stored }, random) =>
    faults.lostReply({ afterWrites: oneOf(stored, random), session: stored.length === 0 }),
};

/** The faults that `--fault` can name. */
export const INJECTABLE_FAULTS = new Map<string, Injector>([
  ...[
    faults.renamedButton,
    faults.relabelledField,
    faults.rerenderedForm,
    faults.modal,
    faults.returningBanner,
    faults.stickyBar,
    faults.swallowedClick,
    faults.twinButton,
    faults.renamedUnderOverlay,
  ].map((fault) => [fault().name, onForm(fault)] as const),
  ...[faults.http503, faults.http429, faults.droppedConnection, faults.slowReply].map(
    (fault) => [fault().name, onRequest(fault)] as const,
  ),
  [faults.lostReply().name, onStoredWrite],
]);
