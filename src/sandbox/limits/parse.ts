import { z } from 'zod';
import { invalid, type Path } from '../errors.ts';

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake');
export const text = (min: number, max: number) => z.string().min(min).max(max);
export const whole = (min: number, max: number) => z.int().min(min).max(max);

/** The body in the schema's shape, or Discord's 50035 naming the first field that is wrong. */
export function parse<T>(schema: z.ZodType<T>, body: unknown, at: Path = []): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalid([...at, ...(issue?.path ?? [])], issue?.message ?? 'Invalid');
}

export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;
