import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { sharedFile } from './shared.ts';

const path = sharedFile('discord/openapi.json');
export const hasOpenApi = path !== undefined;

let description;
let ajv;
const validators = new Map();

/** Where the description wants an integer, discord.js and Discord's own docs use a string, or the reverse. */
function withoutQuirks(body) {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value))
      return value.map((file) => ({ ...file, id: String(file.id) }));
    return value;
  });
}

/** Compiling the whole description takes many seconds, so each route is compiled when first met. */
function validatorFor(method, route) {
  const key = `${method} ${route}`;
  if (validators.has(key)) return validators.get(key);
  description ??= JSON.parse(readFileSync(path, 'utf8'));
  if (!ajv) {
    ajv = new Ajv2020({
      strict: false,
      validateSchema: false,
      inlineRefs: false,
      code: { optimize: false },
      logger: false,
    });
    formats.default(ajv);
    ajv.addSchema({ components: { schemas: description.components.schemas } }, 'discord');
  }
  const operation = description.paths[route]?.[method.toLowerCase()];
  const schema = operation?.requestBody?.content['application/json']?.schema;
  const validator = operation && {
    query: (operation.parameters ?? []).filter((each) => each.in === 'query').map((each) => each.name),
    body: schema && ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"discord#/'))),
  };
  validators.set(key, validator);
  return validator;
}

function problemsOf({ method, path, route, query, body }) {
  const validator = route && validatorFor(method, route);
  if (!validator) return [`${method} ${path}: no such route`];
  const problems = [...query.keys()]
    .filter((name) => !validator.query.includes(name))
    .map((name) => `no query parameter ${name}`);
  if (validator.body && !validator.body(withoutQuirks(body ?? {}))) {
    const deepest = validator.body.errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    problems.push(ajv.errorsText(deepest.slice(0, 3)));
  }
  return problems.map((problem) => `${method} ${route}: ${problem}`);
}

/**
 * Checks requests against Discord's OpenAPI description, where it is at hand:
 * `startSandbox({ onRequest: check.onRequest })`, then `expect(check.problems()).toEqual([])`.
 * The work is done in `problems()`, so that compiling never eats into an interaction's 3 s.
 */
export function openApiCheck() {
  const unchecked = [];
  const found = [];
  return {
    onRequest({ method, path, route, query, body }) {
      if (hasOpenApi) unchecked.push({ method, path, route, query, body });
    },
    problems() {
      found.push(...unchecked.splice(0).flatMap(problemsOf));
      return found;
    },
  };
}
