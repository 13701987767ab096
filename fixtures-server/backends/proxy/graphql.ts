import {
  Kind,
  parse,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type SelectionSetNode,
} from '@0no-co/graphql.web';
import type { Fields, Json } from '../../../src/oracle/record.ts';
import { flatten, isObject, parseJson, type Body } from './read-body.ts';

/** One field of a mutation. A request may hold several. */
export interface Mutation {
  /** The operation's name and the field's, as far as they are known. */
  names: string[];
  fields: Fields;
  /** Where its result stands: in which reply of a batch, and under which name. */
  place: { batch: number; alias?: string };
}

function fieldsIn(
  { selections }: SelectionSetNode,
  definitions: DocumentNode['definitions'],
): FieldNode[] {
  return selections.flatMap((selection) => {
    if (selection.kind === Kind.FIELD)
      return selection.name.value === '__typename' ? [] : selection;
    if (selection.kind === Kind.INLINE_FRAGMENT)
      return fieldsIn(selection.selectionSet, definitions);
    const fragment = definitions
      .filter((one) => one.kind === Kind.FRAGMENT_DEFINITION)
      .find(({ name }) => name.value === selection.name.value);
    // Without the fragment itself, so that one that spreads itself comes to an end.
    return fragment
      ? fieldsIn(
          fragment.selectionSet,
          definitions.filter((one) => one !== fragment),
        )
      : [];
  });
}

function definitionsOf(query: Json | undefined): DocumentNode['definitions'] {
  try {
    return typeof query === 'string' ? parse(query).definitions : [];
  } catch {
    return [];
  }
}

function mutationsOfOne(request: Json, batch: number): Mutation[] | undefined {
  if (!isObject(request)) return undefined;
  const { query, operationName, extensions } = request;
  const sent =
    typeof request.variables === 'string' ? parseJson(request.variables) : request.variables;
  const variables = isObject(sent) ? sent : {};
  // The text of a stored query stays on the server, so it may be a mutation.
  if (query === undefined && typeof operationName === 'string' && isObject(extensions))
    return [{ names: [operationName], fields: flatten(variables), place: { batch } }];

  const definitions = definitionsOf(query);
  const operations = definitions.filter((one) => one.kind === Kind.OPERATION_DEFINITION);
  const operation = operations.find(({ name }) => name?.value === operationName) ?? operations[0];
  if (!operation) return undefined;
  if (String(operation.operation) !== 'mutation') return [];
  return fieldsIn(operation.selectionSet, definitions).map(
    ({ name, alias = name, arguments: given = [] }) => {
      const values = given.flatMap((one) => {
        const value = valueFromASTUntyped(one.value, variables) as Json | undefined;
        return value === undefined ? [] : [[one.name.value, value] as const];
      });
      return {
        names: [name.value, ...(operation.name ? [operation.name.value] : [])],
        fields: flatten({ ...variables, ...Object.fromEntries(values) }),
        place: { batch, alias: alias.value },
      };
    },
  );
}

/** Undefined for a body that is no GraphQL. A query has no mutations, and so writes nothing. */
export function mutationsIn({ json, fields }: Body, type = ''): Mutation[] | undefined {
  const whole =
    /^application\/graphql\b(?![+-])/i.test(type) && !json ? { query: fields.body ?? '' } : json;
  const requests = Array.isArray(whole) ? whole : [whole ?? null];
  const found = requests.map(mutationsOfOne);
  return found.length > 0 && found.every((one) => one !== undefined) ? found.flat() : undefined;
}
