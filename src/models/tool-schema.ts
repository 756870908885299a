type Schema = Record<string, unknown>;

/**
 * Nova ignores a tool whose schema has any other key at the top, and other APIs refuse a union there.
 * The instructions spell out the full shape.
 */
export function toolSchema(schema: Schema): Schema {
  const { properties = {}, required } = schema;
  return { type: 'object', properties: inlineRefs(properties, schema, ['#']), ...(required ? { required } : {}) };
}

/** `$defs` can't be sent, so each reference becomes its target. One that leads back to itself allows anything. */
function inlineRefs(value: unknown, root: Schema, open: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => inlineRefs(item, root, open));
  if (!isSchema(value)) return value;
  const { $ref, ...rest } = value;
  if (typeof $ref !== 'string') {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inlineRefs(item, root, open)]));
  }
  const path = $ref.split('/').slice(1);
  const target = path.reduce<unknown>((parent, key) => (isSchema(parent) ? parent[key] : undefined), root);
  return inlineRefs(isSchema(target) && !open.includes($ref) ? { ...target, ...rest } : rest, root, [...open, $ref]);
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null;
}
