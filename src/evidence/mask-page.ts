import { nameOf } from '../sight/names.ts';
import { descendants, isElement, isField, isPressable, isToggle, type PageNode } from '../sight/tree.ts';
import { type ViewOptions, viewOf } from '../sight/view.ts';
import { credentialOf, isPasswordName } from './credentials.ts';
import { SEAM } from './secret-pattern.ts';
import { replaceMatches, type Secret, type SecretMatch, type Secrets } from './secrets.ts';

/** A text of an element, or with no `at`, the value of a field. */
interface Piece {
  node: PageNode;
  at?: number;
  text: string;
  /** The link or button that it is in. */
  control?: PageNode;
}

/** Pieces read as one text, so that a secret is found however it is spread over them. */
interface Reading {
  text: string;
  pieces: { piece: Piece; start: number }[];
}

const SHORTEST_SEEN_PASSWORD = 4;
/** One look serves a line's evidence, its picture and the next line. */
const noted = new WeakMap<PageNode, Secrets>();

function piecesOf(root: PageNode): Piece[] {
  const pieces: Piece[] = [];
  const visit = (node: PageNode, outer: PageNode | undefined): void => {
    const control = outer ?? (isPressable(node) ? node : undefined);
    if (node.value) pieces.push({ node, text: node.value });
    node.children.forEach((child, at) => {
      if (isElement(child)) visit(child, control);
      else if (child.trim()) pieces.push({ node, at, text: child, control });
    });
  };
  visit(root, undefined);
  return pieces;
}

function join(parts: Piece[]): Reading {
  let text = '';
  const pieces = parts.map((piece, index) => {
    const before = parts[index - 1]?.control;
    // The links 1 2 3 4 of a pager are no PIN.
    if (index) text += before && piece.control && before !== piece.control ? '\0' : SEAM;
    const start = text.length;
    text += piece.text;
    return { piece, start };
  });
  return { text, pieces };
}

/** The whole page, and its fields alone: the boxes of a code may each have a label between them. */
function readingsOf(root: PageNode): Reading[] {
  const pieces = piecesOf(root);
  return [join(pieces), join(pieces.filter(({ at }) => at === undefined))];
}

/** All that a picture of the page could show, as one text to search. */
export const shownText = (root: PageNode): string =>
  readingsOf(root)
    .map(({ text }) => text)
    .join('\0');

export const signatureOf = (field: PageNode): string => field.id ?? field.formName ?? nameOf(field);

/** It takes a password, even while "show password" has made a plain field of it. */
export function isPasswordField(field: PageNode, secrets: Secrets): boolean {
  if (!isField(field) || isToggle(field) || field.options) return false;
  return (
    field.inputType === 'password' ||
    field.unreadable?.why === 'masked' ||
    secrets.passwordFields.has(signatureOf(field)) ||
    [nameOf(field), field.formName ?? ''].some(isPasswordName)
  );
}

/** Learns the passwords and credentials that a page holds, however they got there. */
export function notePage(root: PageNode, secrets: Secrets): void {
  if (noted.get(root) === secrets) return;
  noted.set(root, secrets);
  for (const field of descendants(root).filter(isField)) {
    if (field.inputType === 'password' && signatureOf(field)) secrets.passwordFields.add(signatureOf(field));
    const { value = '' } = field;
    // Apps fill such a field with dots to say that a password is set.
    if (value.length < SHORTEST_SEEN_PASSWORD || /^(.)\1*$/u.test(value)) continue;
    if (!isPasswordField(field, secrets)) secrets.receive(credentialOf(nameOf(field), value));
    else if (!secrets.all.some((known) => known.source === 'given' && known.value.includes(value)))
      secrets.hide('password', value, 'used');
  }
  secrets.notice(
    piecesOf(root)
      .map(({ text }) => text)
      .join(SEAM),
  );
}

/** The parts of each piece that are a secret, or a part of one. */
function secretPartsOf(root: PageNode, secrets: Secrets): Map<Piece, SecretMatch[]> {
  const parts = new Map<Piece, SecretMatch[]>();
  const readings = readingsOf(root);
  for (const { text, pieces } of readings) {
    const matches = secrets.matchesIn(text);
    for (const { piece, start } of matches.length ? pieces : []) {
      const end = start + piece.text.length;
      const own = matches
        .filter((match) => match.start < end && match.end > start)
        .map((match) => ({ ...match, start: Math.max(match.start - start, 0), end: match.end - start }));
      const [first] = own;
      // A field in which the two readings find different parts is masked whole.
      const differs =
        parts.has(piece) &&
        String(parts.get(piece)?.map(({ start: at }) => at)) !== String(own.map(({ start: at }) => at));
      if (first) parts.set(piece, differs ? [{ ...first, start: 0, end: piece.text.length }] : own);
    }
  }
  const fields = readings[1]?.pieces.map(({ piece }) => piece) ?? [];
  const code = fields.flatMap(({ node, text }) => (node.oneCharacter ? text : [])).join('');
  for (const piece of fields) {
    const secret = secretBehind(piece.node, piece.node.oneCharacter ? code : piece.text, secrets);
    if (secret) parts.set(piece, [{ start: 0, end: piece.text.length, secret }]);
  }
  return parts;
}

/** The secret of which a field holds the whole, however short, or what is left after some was deleted. */
function secretBehind(field: PageNode, value: string, secrets: Secrets): Secret | undefined {
  const whole = secrets.named(value);
  if (whole?.source === 'given') return whole;
  const isForSecret = field.oneCharacter
    ? secrets.secretFields.size > 0
    : isPasswordField(field, secrets) || secrets.secretFields.has(signatureOf(field));
  return isForSecret ? (whole ?? secrets.all.findLast((secret) => secret.value.includes(value))) : undefined;
}

const namesOf = ({ label, hints = [], options = [], chosen = [] }: PageNode): string[] => [
  label ?? '',
  ...hints,
  ...options,
  ...chosen,
];

/** The elements to paint over in a picture. */
export function secretHolders(root: PageNode, secrets: Secrets): PageNode[] {
  const holders = [...secretPartsOf(root, secrets).keys()].map(({ node }) => node);
  // A placeholder is drawn, and so is what a broken image says.
  const named = descendants(root).filter(
    (node) =>
      (isField(node) && namesOf(node).slice(1).some(secrets.occurIn)) ||
      (node.role === 'img' && secrets.occurIn(node.label ?? '')),
  );
  return [...new Set([...holders, ...named])];
}

/** A copy of the page, with the same refs, in which each secret is its expression. It is for showing, not for checking. */
export function maskPage(root: PageNode, secrets: Secrets): PageNode {
  notePage(root, secrets);
  if (secrets.isEmpty) return root;
  const parts = secretPartsOf(root, secrets);
  const hasInNames = secrets.occurIn(descendants(root).flatMap(namesOf).filter(Boolean).join('\0'));
  if (!parts.size && !hasInNames) return root;
  const masked = new Map<PageNode, Map<number | undefined, string>>();
  for (const [{ node, at, text }, matches] of parts) {
    const shown = replaceMatches(text, matches, ({ secret }) => `{{${secret.expression}}}`);
    masked.set(node, (masked.get(node) ?? new Map()).set(at, shown));
  }
  const redact = (text: string): string => (hasInNames ? secrets.redact(text) : text);
  const copy = (node: PageNode, parent: PageNode | undefined): PageNode => {
    const own = masked.get(node);
    const twin: PageNode = {
      ...node,
      parent,
      shownText: undefined,
      value: own?.get(undefined) ?? node.value,
      label: node.label && redact(node.label),
      hints: node.hints?.map(redact),
      options: node.options?.map(redact),
      chosen: node.chosen?.map(redact),
      unreadable: node.unreadable && { ...node.unreadable, tails: own ? undefined : node.unreadable.tails },
    };
    twin.children = node.children.map((child, at) => (isElement(child) ? copy(child, twin) : (own?.get(at) ?? child)));
    return twin;
  };
  return copy(root, root.parent);
}

/** The page as text. Its data is masked first, so that our own marks in the text never are. */
export const pageText = (root: PageNode, secrets: Secrets, options: Omit<ViewOptions, 'redact'>): string =>
  viewOf(maskPage(root, secrets), { ...options, redact: (text) => text });
