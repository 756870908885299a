// Finds passwords before they are typed, since a line is shown, and may be put to a model, before it runs.

import {
  credentialOf,
  credentialsIn,
  isCredentialName,
  isPasswordName,
  PASSWORD_WORD,
} from '../evidence/credentials.ts';
import { isPasswordField, notePage } from '../evidence/mask-page.ts';
import { Secrets } from '../evidence/secrets.ts';
import { expressionsIn, replaceExpressions } from '../program/expression.ts';
import type { HiddenValue } from '../program/hidden-value.ts';
import type { Job, Line } from '../program/job.ts';
import type { OpOf } from '../program/program.ts';
import { parsePhrase } from '../resolve/phrases/parse.ts';
import { find } from '../sight/find.ts';
import { descendants, has, type PageNode } from '../sight/tree.ts';

type Script = Pick<Job, 'lines' | 'variables' | 'browser'> & Partial<Pick<Job, 'url' | 'start'>>;

const CUE = new RegExp(`pass|pw|pin|${PASSWORD_WORD}`, 'i');
/** Japanese and Chinese go on after a word with no space, and nobody types them into a password field. */
const TYPED = '[^\\s"\'\\u3000-\\u9fff\\uff00-\\uffef]';
/** In free words: `with the password "x"`, or a value that is no word. */
const SPOKEN = new RegExp(
  `(?<![a-z])(?:${PASSWORD_WORD})(?: is| of|は|に)?[:：]?(?: "([^"]+)"| '([^']+)'| ?[„«「]([^“»」]+)[“»」]|(?: |(?<!${TYPED}))((?=${TYPED}*\\d)(?=${TYPED}*[a-z])${TYPED}{6,}(?<![.,;)])))`,
  'gi',
);
const IN_JSON = /"([\w-]+)" ?: ?"([^"\\]+)"/g;

function fillsOf(line: Line): OpOf<'fill'>[] | undefined {
  return (line.program ?? parsePhrase(line.text, line.role))?.filter((op) => op.op === 'fill');
}

/** What the wording of a line shows to be a password. */
function passwordsIn(line: Line): string[] {
  if (line.role === 'expect' || !(line.program || CUE.test(line.text))) return [];
  const typed = fillsOf(line)?.flatMap(({ target, value }) =>
    isPasswordName(target?.name ?? target?.label ?? '') ? value : [],
  );
  const sent = [...line.text.matchAll(IN_JSON)].flatMap(([, name = '', value = '']) =>
    isPasswordName(name) ? value : [],
  );
  return [...sent, ...(typed ?? [...line.text.matchAll(SPOKEN)].map((match) => match.slice(1).join('')))];
}

/** The passwords and credentials that a test gives away before it runs. */
export function foresee({ lines, variables, browser, url = '', start = '' }: Script): HiddenValue[] {
  const found: HiddenValue[] = [];
  const add = (name: string, written: string, source: HiddenValue['source'], local: Line['variables'] = {}): void => {
    const fill = (text: string, values: Record<string, string>): string =>
      replaceExpressions(text, (inner) => (Object.hasOwn(values, inner) ? values[inner] : undefined) ?? `{{${inner}}}`);
    const value = fill(fill(written, local), variables);
    // The rest are known once they are typed.
    if (!expressionsIn(value).length) found.push({ name, value, source: value === written ? source : 'used' });
  };
  for (const line of lines) {
    for (const value of passwordsIn(line)) add('password', value, 'written', line.variables);
    for (const { name, value } of credentialsIn(line.text)) add(name, value, 'written');
  }
  const named = [variables, browser.headers, ...lines.map((line) => line.variables)].flatMap((values) =>
    Object.entries(values ?? {}),
  );
  for (const [name, value] of named) {
    if (isPasswordName(name)) add(name, value, 'used');
    else if (isCredentialName(name)) for (const each of credentialOf(name, value)) add(name, each.value, 'used');
  }
  for (const { name, value } of credentialsIn(`${url} ${start}`)) add(name, value, 'used');
  if (browser.basicAuth) add('password', browser.basicAuth.password, 'used');
  return found;
}

/** The secrets that a job starts with. It learns more as it runs. */
export function secretsOf(job: Job): Secrets {
  const lines = [...(job.login?.lines ?? []), ...job.lines];
  return new Secrets(job.secrets, [...foresee({ ...job, lines }), ...(job.hidden ?? [])]);
}

export function hidePassword(secrets: Secrets, value: string, line: Line): void {
  const isWritten = replaceExpressions(line.text, () => ' ').includes(value);
  secrets.hide('password', value, isWritten ? 'written' : 'used');
  if (isWritten) secrets.hideIn(line.text, value);
}

/** Learns what the coming lines will type into the password fields of this page, whatever those are called. */
export function foreseeOnPage(root: PageNode, lines: Line[], secrets: Secrets): void {
  notePage(root, secrets);
  const fields = descendants(root).filter((node) => isPasswordField(node, secrets));
  if (!fields.length) return;
  for (const line of lines.filter(({ role }) => role !== 'expect')) {
    for (const { target, value } of fillsOf(line) ?? []) {
      const meant = target
        ? find(root, target).nodes
        : line === lines[0]
          ? fields.filter((field) => has(field, 'focused'))
          : [];
      const isPassword = meant.length > 0 && meant.every((node) => fields.includes(node));
      if (isPassword && !expressionsIn(value).length) hidePassword(secrets, value, line);
    }
  }
}
