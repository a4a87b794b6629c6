import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { createBodyReader } from './body.ts';

const readBody = createBodyReader(16_000);

/** Reads a small JSON body, or throws a 400 that names the wrong field. */
export async function readJson<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await readBody(request));
  if (!json.success) throw new Refusal(400, 'badBody', 'The body must be JSON.');
  const result = v.safeParse(schema, json.output, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal(400, 'badBody', `"${v.getDotPath(issue) ?? 'body'}" ${issue.message}.`);
}

/** A body with one text in it. */
export const textField = <Name extends string>(name: Name): v.GenericSchema<Record<Name, string>> =>
  v.object({ [name]: v.string('must be a text') }, 'is missing') as never;
