import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { z } from 'zod';
import { OTHER_TOOLS_FLAGS } from '../src/cli/flags.ts';
import { buildProgram } from '../src/cli/program.ts';
import { appSchema, describeSettings } from '../src/config/settings.ts';
import { explain, WEAKNESS_KINDS } from '../src/planner/prove/weakness.ts';
import { OPERATIONS } from '../src/program/compute-schema.ts';
import { CHANGE_TITLES } from '../src/reports/compare-runs.ts';
import { COLLECTIONS } from '../src/resolve/phrases/tables/collections.ts';
import { INPUT } from '../src/resolve/phrases/tables/input.ts';
import { NAVIGATION } from '../src/resolve/phrases/tables/navigation.ts';
import { MENUS, POINTER } from '../src/resolve/phrases/tables/pointer.ts';
import { PRESENCE } from '../src/resolve/phrases/tables/presence.ts';
import { STATE_CHECKS } from '../src/resolve/phrases/tables/states.ts';
import { VALUES } from '../src/resolve/phrases/tables/values.ts';
import { detailedStepSchema, moduleSchema, suiteSchema, testSchema } from '../src/suite/schema.ts';
import { TOOLS } from '../src/tools/all.ts';
import { SCHEMA_FILES } from './schemas.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const code = (text: string) => `\`${text}\``;
const shown = (value: unknown) =>
  value === undefined || JSON.stringify(value) === '{}'
    ? ''
    : code(Array.isArray(value) ? value.join() : String(value));

function table(headers: string[], rows: string[][]): string {
  const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [headers, headers.map(() => '---'), ...rows].map(row).join('\n') : '';
}

function section(title: string, ...parts: string[]): string {
  return [`### ${code(title)}`, ...parts].filter(Boolean).join('\n\n');
}

function commandSections(command: Command, explained: Set<string>): string[] {
  const options = command.options.filter((option) => !option.hidden);
  const isExplained = ({ flags, description }: (typeof options)[number]) => explained.has(flags + description);
  const again = options.filter(isExplained).map((option) => code(option.long ?? option.flags));
  const fresh = options.filter((option) => !isExplained(option));
  for (const { flags, description } of fresh) explained.add(flags + description);
  const rows = [
    ...command.registeredArguments.map((argument) => [code(argument.name()), argument.description]),
    ...fresh.map((option) => [code(option.flags), option.description]),
  ];
  const path = command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  return [
    section(
      `plainproof ${path} ${command.usage()}`,
      `${command.description()}.`,
      table(['Argument or flag', 'Meaning'], rows),
      again.length ? `As above: ${again.join(', ')}.` : '',
    ),
    ...command.commands.flatMap((subcommand) => commandSections(subcommand, explained)),
  ];
}

function propertiesOf({ properties = {} }: Pick<JsonSchema, 'properties'>): [string, JsonSchema][] {
  return Object.entries(properties).flatMap(([name, schema]) => (typeof schema === 'object' ? [[name, schema]] : []));
}

function argumentRows(parent: JsonSchema, prefix = ''): string[][] {
  return propertiesOf(parent).flatMap(([name, schema]) => {
    const type = schema.type ?? schema.anyOf?.map((each) => each.type).join(' or ');
    const row = [code(prefix + name), `${type}${parent.required?.includes(name) ? ', required' : ''}`];
    const { items } = schema;
    const inner = typeof items === 'object' && !Array.isArray(items) ? argumentRows(items, `${name}[].`) : [];
    return [[...row, schema.description ?? ''], ...inner];
  });
}

function suiteKeyRows(): string[][] {
  const levels = Object.entries<Record<string, z.ZodType>>({
    // The loader puts tests with no module into one.
    suite: { ...suiteSchema.shape, tests: moduleSchema.shape.tests },
    module: moduleSchema.shape,
    test: testSchema.shape,
  });
  return [...new Set(levels.flatMap(([, shape]) => Object.keys(shape)))].map((key) => {
    const places = levels.filter(([, shape]) => key in shape);
    return [code(key), places.map(([level]) => level).join(', '), places[0]?.[1][key]?.description ?? ''];
  });
}

/** Operations that take the same arguments share a row. */
function operationRows(): string[][] {
  const byArguments = new Map<string, string[]>();
  for (const [name, names] of Object.entries(OPERATIONS)) {
    const key = names
      .map((each) => (each.endsWith('?') ? `${code(each.slice(0, -1))} (optional)` : code(each)))
      .join(', ');
    byArguments.set(key, [...(byArguments.get(key) ?? []), code(name)]);
  }
  return [...byArguments].map(([key, names]) => [names.join(', '), key]);
}

const PHRASES = {
  'Navigate, scroll and wait': [...NAVIGATION, ...MENUS],
  'Click, press and drag': POINTER,
  'Type, choose and upload': INPUT,
  'Check what is shown': PRESENCE,
  'Check a value': VALUES,
  'Check a state or colour': STATE_CHECKS,
  'Check a list or table': COLLECTIONS,
};

const program = await buildProgram(() => true);
const explained = new Set<string>();

const BLOCKS: Record<string, string> = {
  commands: program.commands.flatMap((command) => commandSections(command, explained)).join('\n\n'),
  'other-flags': table(
    ['Their flag', 'Ours'],
    OTHER_TOOLS_FLAGS.map(([theirs, ours]) => [code(theirs), code(`--${ours}`)]),
  ),
  tools: TOOLS.map(({ name, description, inputSchema }) => {
    const [words = '', ...example] = description.split('\n');
    const block = example.length ? ['```yaml', ...example, '```'].join('\n') : '';
    return section(name, words, block, table(['Argument', 'Type', 'Meaning'], argumentRows(inputSchema())));
  }).join('\n\n'),
  settings: table(
    ['Key', 'Variable', 'Flag', 'Default', 'Meaning'],
    describeSettings().map(({ key, variable, flag, group, notFrom, fallback, description }) => [
      notFrom === 'file' ? '' : code(key),
      notFrom === 'variable' ? '' : code(variable),
      group ? code(`--${flag}`) : '',
      shown(fallback),
      description,
    ]),
  ),
  phrases: Object.entries(PHRASES)
    .map(([title, forms]) => [`### ${title}\n`, '```text', ...forms.map(({ example }) => example), '```'].join('\n'))
    .join('\n\n'),
  'suite-keys': table(['Key', 'Where', 'Meaning'], suiteKeyRows()),
  'step-keys': table(
    ['Key', 'Meaning'],
    Object.entries(detailedStepSchema.shape).map(([key, { description = '' }]) => [code(key), description]),
  ),
  operations: table(['Operations', 'Arguments'], operationRows()),
  weaknesses: table(
    ['`kind`', 'Why the check is weak'],
    WEAKNESS_KINDS.map((kind) => [code(kind), explain(kind, {}, '…').reason]),
  ),
  changes: table(
    ['List', 'Heading'],
    Object.entries(CHANGE_TITLES).map(([kind, title]) => [code(kind), title]),
  ),
  app: table(
    ['Key', 'Default', 'Meaning'],
    propertiesOf(z.toJSONSchema(appSchema)).map(([name, schema]) => [
      code(name),
      shown(schema.default),
      schema.description ?? '',
    ]),
  ),
};

for (const page of (await readdir('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)) {
  const text = (await readFile(page, 'utf8')).replace(
    /(<!-- generated by npm run docs: ([\w-]+) -->).*?(<!-- end -->)/gs,
    (_, start: string, name: string, end: string) => `${start}\n\n${BLOCKS[name]}\n\n${end}`,
  );
  await writeFile(page, text);
}

for (const [path, text] of Object.entries(SCHEMA_FILES)) await writeFile(path, text);
