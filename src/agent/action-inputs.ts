import { readFile, realpath } from 'node:fs/promises';
import { basename, isAbsolute, relative, resolve } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { ActionError } from '../drivers/action-error.ts';
import type { ActionInputs } from '../drivers/actions/perform.ts';
import type { UploadFile } from '../drivers/input.ts';
import { isPasswordField, signatureOf } from '../evidence/mask-page.ts';
import type { Job, Line } from '../program/job.ts';
import { isPrivateFile } from '../program/private-files.ts';
import { longWords } from '../resolve/words.ts';
import { nameOf } from '../sight/names.ts';
import { humanise, wordsOf } from '../sight/text.ts';
import { lineage, type PageNode } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';
import { hidePassword } from './passwords.ts';
import type { Step } from './step.ts';

async function fileOf({ files, folder, onlyOrigins }: Job, name: string): Promise<UploadFile> {
  const describe = (buffer: Buffer): UploadFile => ({
    name: basename(name),
    mimeType: getMimeType(name.toLowerCase())?.split(';')[0] ?? 'application/octet-stream',
    buffer,
  });
  const shipped = files && Object.hasOwn(files, name) ? files[name] : undefined;
  if (shipped !== undefined) return describe(Buffer.from(shipped, 'base64'));
  // A file that is not there is reported below, in the test's own words.
  const path = folder && (await realpath(resolve(folder, name)).catch(() => undefined));
  if (!folder || !path) throw new ActionError('precondition', `There is no file "${name}" beside the suite.`);
  const way = relative(await realpath(folder), path);
  if (way.startsWith('..') || isAbsolute(way))
    throw new ActionError('precondition', `"${name}" is outside the suite's folder, so it is not uploaded.`);
  if (onlyOrigins && isPrivateFile(way))
    throw new ActionError('precondition', `"${name}" may hold credentials, so it is not uploaded for a remote caller.`);
  return describe(await readFile(path));
}

const PASSWORD = /pass|pwd|\bpw\b|\bpin\b/i;
const ACCOUNT = /user|login|e-?mail|account/i;

/** Whether the line, or the secret's own name, points at this field. */
function isIntended(field: PageNode, line: Line, names: string[]): boolean {
  const called = `${nameOf(field)} ${humanise(field.formName ?? '')}`;
  const secretWords = names.map(humanise).join(' ');
  if (field.inputType === 'password') return true;
  if (PASSWORD.test(secretWords)) return PASSWORD.test(called);
  if (ACCOUNT.test(secretWords) && ACCOUNT.test(called)) return true;
  const meant = new Set(wordsOf(`${secretWords} ${line.text.replace(/\{\{[^{}]*\}\}/g, ' ')}`));
  return [...longWords(called), nameOf(field).toLowerCase()].some((word) => meant.has(word));
}

/** `byAuthor`: the line itself named the field, so no model or relocation chose it. */
export function actionInputsFor(
  { job, driver, secrets, variables, signal }: Attempt,
  { line, byAuthor, evidence }: Step,
): ActionInputs {
  return {
    signal,
    tell: (sentence) => void evidence.actions.push(sentence),
    address: variables.address,
    file: (name) => fileOf(job, name),
    admit(value, field) {
      const guarded = variables.guardedIn(value);
      if (isPasswordField(field, secrets)) hidePassword(secrets, value, line);
      if (guarded.length || secrets.named(value)) secrets.secretFields.add(signatureOf(field));
      if (!guarded.length) return false;
      const pages = lineage(field).flatMap((link) => link.document?.url ?? []);
      const foreign = pages.find((url) => !driver.device && !driver.options.origins.allows(url));
      if (foreign)
        throw new ActionError(
          'origin',
          `A secret is not typed into a frame from ${new URL(foreign).origin}. If it belongs there, add that to allowedOrigins.`,
        );
      if (
        !byAuthor &&
        !isIntended(
          field,
          line,
          guarded.map(({ expression }) => expression.replace(/^\w+\./, '')),
        )
      ) {
        throw new ActionError(
          'ambiguous',
          `A secret is not typed into "${nameOf(field)}", which is not the field that the line means it for.`,
        );
      }
      return true;
    },
  };
}
