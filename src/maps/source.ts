import * as z from 'zod';
import { plural } from '../rules/wording.ts';
import { LIMITS } from '../scenario/limits.ts';
import { counted, InputError } from '../scenario/problem.ts';
import { FORMAT, type MapSpec, type Scenario, scenarioSchema } from '../scenario/schema.ts';
import { FORMAT_NAMES, type MapFormat } from './report.ts';

/** Some tools write their numbers in quotes. */
function unquoted(value: unknown): unknown {
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
}

export const sourceNumber = z.preprocess(unquoted, z.number().min(-1e10).max(1e10));
export const sourceWhole = z.preprocess(unquoted, z.int().min(-1e10).max(1e10));
export const sourcePoint = z.object({ x: sourceNumber, y: sourceNumber });
export type SourcePoint = z.infer<typeof sourcePoint>;

/** Words that only decorate a map are not worth refusing it for. */
export const sourceWords = z
  .union([z.string().trim(), z.number().transform(String)])
  .nullish()
  .catch(null);

/** Hotfoot's own exports name a point, in the file's own measure, in each region of floor. */
export const ownFloor = z
  .object({ floor: z.array(sourcePoint) })
  .transform(({ floor }) => floor)
  .catch([]);

/** Yes or no, however a tool writes it. Anything else says nothing. */
export const sourceFlag = z
  .preprocess(
    (value) => (typeof value === 'object' && !Array.isArray(value) ? '' : String(value).trim()),
    z.stringbool(),
  )
  .nullable()
  .catch(null);

/** A list that a map can do without. An entry that is damaged is null, to be counted and left out. */
export function spareListOf<Item extends z.ZodType>(item: Item): z.ZodType<(z.output<Item> | null)[]> {
  return listOf(item.nullable().catch(null)).catch([null]);
}

export function damageIn(list: readonly unknown[], thing: string): string | false {
  const damaged = list.filter((item) => item === null).length;
  return damaged > 0 && `Left out ${plural(damaged, `damaged ${thing}`)}.`;
}

/** A list that a tool may leave out. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** Checks another tool's file, and names the first field that is wrong. */
export function checked<Shape>(schema: z.ZodType<Shape>, data: unknown, format: MapFormat): Shape {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(
    `This ${FORMAT_NAMES[format]} is damaged at ${z.core.toDotPath(path)} (${message.replace('Invalid input: ', '')}).`,
    'Export it again from the tool that made it.',
  );
}

export function lengthOf(list: unknown): number {
  return Array.isArray(list) ? list.length : 0;
}

export function requireAtMost(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  throw new InputError(
    `The map has ${counted(count)} ${things}, and the limit is ${counted(limit)}.`,
    'Export a smaller or simpler part of it.',
  );
}

export function requireSize(width: number, height: number, fix = 'Export a smaller part of it.'): void {
  const { mapSide } = LIMITS;
  if (width > mapSide || height > mapSide) {
    throw new InputError(
      `The map is ${width} x ${height} cells, and the limit is ${mapSide} x ${mapSide}.`,
      fix,
    );
  }
}

/** Names and notes are cut to what a scenario may hold. */
export function scenarioOf(map: MapSpec, name?: string | null, notes?: string | null): Scenario {
  const { shape } = scenarioSchema;
  return {
    hotfoot: FORMAT,
    ...(name && { name: name.slice(0, shape.name.unwrap().maxLength ?? Infinity) }),
    ...(notes && { notes: notes.slice(0, shape.notes.unwrap().maxLength ?? Infinity) }),
    map,
  };
}
