import { PruefstandError } from '../../util/errors.ts';
import type { Endpoint } from '../model/endpoint.ts';
import { anthropic } from './anthropic.ts';
import { gemini } from './gemini.ts';
import { openai } from './openai.ts';
import type { Vendor } from './vendor.ts';

const VENDORS = new Map(Object.entries({ openai, anthropic, google: gemini, gemini }));

export interface ChosenModel {
  vendor: Vendor;
  model: string;
  endpoint: Endpoint;
}

/** From `PROVIDER/NAME`, and the variables that the vendor's own SDK reads. */
export function chooseModel(written = ''): ChosenModel {
  const [, provider = '', model] = /^([^/]+)\/(.+)$/.exec(written) ?? [];
  const vendor = VENDORS.get(provider.toLowerCase());
  if (!vendor || !model)
    throw new PruefstandError(
      'BAD_OPTION',
      'The agent computer-use needs --model PROVIDER/NAME.',
      'The providers are openai, anthropic and google.',
    );
  const { variables } = vendor;
  const baseURL = process.env[variables.baseURL];
  const apiKey = variables.apiKey.map((name) => process.env[name]).find(Boolean);
  if (!baseURL && !apiKey)
    throw new PruefstandError(
      'BAD_AGENT',
      `The model ${written} has no endpoint.`,
      `Set ${variables.apiKey.join(' or ')}, or ${variables.baseURL}.`,
    );
  if (baseURL && !(/^https?:\/\//.test(baseURL) && URL.canParse(baseURL)))
    throw new PruefstandError('BAD_AGENT', `${variables.baseURL} is no http or https address.`);
  return {
    vendor,
    model,
    endpoint: {
      baseURL: baseURL || vendor.defaultURL,
      apiKey,
      keyVariable: variables.apiKey.join(' or '),
    },
  };
}
