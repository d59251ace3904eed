import * as z from 'zod';
import { readFeet, readNumber } from '../dice/notation.ts';
import { scenarioSchema } from './schema.ts';

/** The JSON Schema of the file. It also guides the tidying below, so neither can drift from the validator. */
export const jsonSchema = z.toJSONSchema(scenarioSchema);

export type Shape = z.core.JSONSchema.JSONSchema;
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function keysOf(shape: Shape): string[] {
  return Object.keys(shape.properties ?? {});
}

export function itemOf(shape: Shape): Shape {
  return (shape.prefixItems?.[0] ?? shape.items) as Shape;
}

/** The form of a value that may take several. */
export function formFor(value: unknown, shape: Shape): Shape {
  const forms = shape.anyOf;
  if (!forms) return shape;
  if (isFields(value)) return forms.find((form) => form.type === 'object') ?? forms[0];
  if (Array.isArray(value) && typeof value[0] === 'object')
    return forms.findLast((form) => form.type === 'array') ?? forms[0];
  const wordy = typeof value === 'string' && (readNumber(value) ?? readFeet(value)) === undefined;
  return (wordy && forms.find((form) => form.type === 'string')) || forms[0];
}
