import { closest, distance } from 'fastest-levenshtein';
import { isMap, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf, UserError } from '../program/user-error.ts';
import { readSetting } from './setting-values.ts';
import { CONFIG_VERSION, describeSettings } from './settings.ts';

/** The settings that a config file's text gives, each one checked. */
export function parseConfigFile(text: string, file: string): Record<string, unknown> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false });
  const at = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}`;
  const [problem] = document.errors;
  if (problem) throw new UserError(`${at(problem.pos[0])}: ${problem.message}`);
  if (document.contents === null || (isScalar(document.contents) && document.contents.value === null)) return {};
  if (!isMap(document.contents)) throw new UserError(`${file}: write one "setting: value" on each line.`);

  // Before the settings, since a newer file may have some that are unknown here.
  const version = document.contents.items.find(({ key }) => plain(String(key)) === 'version');
  if (version && String(version.value) !== String(CONFIG_VERSION)) {
    throw new UserError(
      `${at(version.key.range[0])}: this plainproof reads version ${CONFIG_VERSION} of the file, not ${version.value}. Upgrade plainproof, or correct the version.`,
    );
  }

  // A variable is text as written: account 0012 is not the number 12.
  const variables = document.get('variables');
  if (isMap(variables)) {
    visit(variables, {
      Scalar(_, node) {
        node.value = node.source ?? node.value;
      },
    });
  }

  const known = describeSettings().filter((info) => info.notFrom !== 'file');
  const values: Record<string, unknown> = {};
  for (const { key, value } of document.contents.items.filter((item) => item !== version)) {
    const name = String(key);
    const source = `${at(key.range[0])}: ${name}`;
    const info = known.find((candidate) => plain(candidate.key) === plain(name));
    if (!info) {
      const keys = known.map((candidate) => candidate.key);
      const guess = closest(name, keys);
      const hint = distance(name, guess) <= 3 ? `Did you mean "${guess}"?` : `The settings are ${keys.join(', ')}.`;
      throw new UserError(`${source} is not a setting. ${hint}`);
    }
    let given: unknown;
    try {
      given = value?.toJS(document, { reviver: (_, item) => item ?? undefined });
    } catch (error) {
      throw new UserError(`${source}: ${messageOf(error)}`);
    }
    if (given !== undefined) values[info.key] = readSetting(info, given, source);
  }
  return values;
}

/** step-timeout, step_timeout and StepTimeout all mean stepTimeout. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}
