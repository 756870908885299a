import { holds } from '../../checks/compare.ts';
import { ActionError } from '../../drivers/action-error.ts';
import { credentialsInLink } from '../../evidence/credentials.ts';
import { clip } from '../../program/clip.ts';
import { matchPattern } from '../../program/pattern.ts';
import type { OpOf } from '../../program/program.ts';
import { mentions, normalise } from '../../sight/text.ts';
import { failedCheck, Stop } from '../ending.ts';
import { conclude } from '../run-check.ts';
import { capture, type Step, Undecided } from '../step.ts';
import type { Message } from './inbox.ts';
import { addressesIn, type Content } from './mail-servers.ts';
import { pollOffClock, waitMs } from './poll.ts';
import type { ServiceAttempt } from './services.ts';

type Wanted = Omit<OpOf<'email'>, 'op'>;
type Link = Content['links'][number];

const summary = ({ subject, to }: Message): string => `"${subject}" to ${to.join(', ')}`;

function recipientsFor({ services }: ServiceAttempt, { to, from = '' }: Wanted = {}): string[] {
  const recipients = to
    ? addressesIn(to)
    : services.inbox.ownAddresses.filter((address) => !addressesIn(from).includes(address));
  if (recipients.length) return recipients;
  throw new Undecided('ambiguous', "Say which address the email goes to, so that another test's is not taken for it.");
}

/** The part of a message that holds these words, if any does. A denial is about all of them. */
async function partWith(message: Message, words: string, bodyOnly = false): Promise<string | undefined> {
  const { text, plain, around } = await message.content();
  const parts = [text, plain, around, bodyOnly ? '' : message.subject];
  const labels = ['', '(plain part) ', '(links and preview) ', '(subject) '];
  const at = parts.findIndex((part) => part.trim() && !holds(part, words, { is: 'contains', not: true }));
  return at < 0 ? undefined : `${labels[at]}${parts[at]}`;
}

async function fits(message: Message, wanted: Wanted): Promise<boolean> {
  const { from, subject, subjectContains, contains, lacks, not, bodyOnly } = wanted;
  const isFrom = (sender: string): boolean =>
    addressesIn(sender).length
      ? addressesIn(message.from).includes(sender.toLowerCase())
      : mentions(message.from, sender);
  if (from && !isFrom(from)) return false;
  if (subject && !holds(message.subject, subject, { is: 'equals' })) return false;
  if (subjectContains && !holds(message.subject, subjectContains, { is: 'contains' })) return false;
  const has = async (words: string, isDenied: boolean): Promise<boolean> =>
    isDenied
      ? (await partWith(message, words, bodyOnly)) !== undefined
      : holds((await message.content()).text, words, { is: 'contains' });
  if (contains && !(await has(contains, Boolean(not)))) return false;
  return !lacks || ((await message.content()).text.trim() !== '' && !(await has(lacks, !not)));
}

/** A message that a line took before the last action is no sign that this action sent one. */
async function freshMail({ services }: ServiceAttempt): Promise<Message[]> {
  const { actions } = services.effects;
  return (await services.inbox.arrived()).filter(({ takenAfter = actions }) => takenAfter === actions);
}

function take({ services }: ServiceAttempt, message: Message): Message {
  message.takenAfter ??= services.effects.actions;
  services.inbox.inHand = message;
  return message;
}

const goesTo = (recipients: string[]) => (message: Message) =>
  message.to.some((address) => recipients.includes(address));

/** "The email": the one in hand, unless a later action has sent another; with none in hand, the first to come. */
async function theEmail(attempt: ServiceAttempt): Promise<Message> {
  const { inbox, effects } = attempt.services;
  const { inHand } = inbox;
  if (inHand?.takenAfter === effects.actions) return inHand;
  const newest = async (): Promise<Message | undefined> =>
    (await freshMail(attempt)).find(goesTo(inHand?.to ?? recipientsFor(attempt)));
  const mayHaveSent = inHand?.isEarly && effects.ofLine.some(({ method }) => method !== 'GET');
  const timeoutMs = inHand && !mayHaveSent ? 0 : waitMs(attempt, !inHand);
  const message = (await pollOffClock(attempt, timeoutMs, newest)) ?? inHand;
  if (message) return take(attempt, message);
  const subject = `an email to ${inbox.ownAddresses.join(' or ')}`;
  throw failedCheck({ kind: 'computed', subject, expected: 'arrive', observed: 'none during this test', held: false });
}

function describe({ from, subject, subjectContains, contains, lacks }: Wanted): string {
  return [
    from && `from ${from}`,
    subject && `with the subject "${subject}"`,
    subjectContains && `with "${subjectContains}" in its subject`,
    contains && `containing "${contains}"`,
    lacks && `without "${lacks}"`,
  ]
    .filter(Boolean)
    .join(', ');
}

export async function checkEmail(attempt: ServiceAttempt, step: Step, written: OpOf<'email'>): Promise<void> {
  const wanted = attempt.variables.expand(written);
  const { to, same, another, not, wait } = wanted;
  const shown = async (message: Message): Promise<string> => {
    const head = `${summary(message)}${wanted.from ? ` from ${message.from}` : ''}`;
    if (!(wanted.contains ?? wanted.lacks)) return head;
    const denied = not ? wanted.contains : wanted.lacks;
    const body = (denied && (await partWith(message, denied, wanted.bodyOnly))) || (await message.content()).text;
    return `${head}: ${clip(attempt.secrets.redact(body), 300)}`;
  };
  if (same) {
    const message = await theEmail(attempt);
    const held = (!to || goesTo(addressesIn(to))(message)) && (await fits(message, wanted)) !== Boolean(not);
    const expected = `${not ? 'not ' : ''}be one ${to ? `to ${to} ` : ''}${describe(wanted)}`.trim();
    return conclude(attempt, step, {
      kind: 'computed',
      subject: 'the email',
      expected,
      observed: await shown(message),
      held,
    });
  }

  await attempt.services.inbox.arrived();
  // With no recipient named, any message at all breaks "no email is sent".
  const recipients = not && !to ? undefined : recipientsFor(attempt, wanted);
  let near: Message[] = [];
  let early: Message | undefined;
  // Words that say which message is meant need no action to go by.
  const isDescribed = !another && (wanted.subject ?? wanted.subjectContains ?? wanted.contains) !== undefined;
  const found = await pollOffClock(attempt, waitMs(attempt, wait ?? !not), async () => {
    near = (await freshMail(attempt))
      .filter((message) => !recipients || goesTo(recipients)(message))
      .filter(({ takenAfter }) => !another || takenAfter === undefined);
    for (const message of near) {
      if (!(await fits(message, wanted))) continue;
      if (isDescribed || !message.isEarly) return message;
      early = message;
    }
    return undefined;
  });
  if (!found && early)
    throw new Undecided(
      'ambiguous',
      `The email ${summary(early)} came before the last click. ${another ? 'Check' : 'Give its subject, or check'} for it on an earlier line.`,
    );
  const others = (await Promise.all(near.slice(0, 3).map(shown))).join('; ');
  conclude(attempt, step, {
    kind: 'computed',
    subject: `an email ${recipients ? `to ${recipients.join(' or ')} ` : ''}${describe(wanted)}`.trim(),
    expected: not ? 'not arrive' : 'arrive',
    observed: found ? await shown(take(attempt, found)) : others ? `only ${others}` : 'no new email',
    held: Boolean(found) !== Boolean(not),
  });
}

/** Words for one and the same purpose of a link. */
const PURPOSES = [
  /confirm|verif|activat|validat/i,
  /reset|password/i,
  /magic|log.?in|sign.?in/i,
  /invit|accept|join/i,
  /unsubscri/i,
];

function linksFor(links: Link[], { name, about }: OpOf<'email-link'>): Link[] {
  if (name) {
    const exact = links.filter(({ text }) => normalise(text) === normalise(name));
    return exact.length ? exact : links.filter(({ text, url }) => mentions(text || url, name));
  }
  const sign = ({ text, url }: Link): string => `${text} ${new URL(url).pathname}`;
  const purpose = PURPOSES.find((words) => words.test(about ?? ''));
  const fitting = links.filter((link) => purpose?.test(sign(link)) ?? (about && mentions(sign(link), about)));
  if (fitting.length) return fitting;
  // A logo that leads home and the footer's way out are never "the link", nor is one that says it is for something else.
  const isAside = (link: Link): boolean =>
    /^\/?$/.test(link.url.slice(new URL(link.url).origin.length)) ||
    /unsubscri/i.test(sign(link)) ||
    (about !== undefined && PURPOSES.some((words) => words.test(sign(link))));
  return links.filter((link) => !isAside(link));
}

export async function followEmailLink(attempt: ServiceAttempt, step: Step, written: OpOf<'email-link'>): Promise<void> {
  const wanted = attempt.variables.expand(written);
  const message = await theEmail(attempt);
  const { links } = await message.content();
  const label = ({ text, url }: Link): string => `"${text && !URL.canParse(text) ? text : new URL(url).pathname}"`;
  const listed = links.slice(0, 10).map(label).join(', ') || 'none';
  const [link, ...others] = linksFor(links, wanted);
  if (!link) {
    const reason = `The email ${summary(message)} has no such link. Its links: ${listed}.`;
    throw wanted.name || !links.length
      ? new Stop({ status: 'failed', cause: 'missing-control', reason })
      : new Undecided('ambiguous', reason);
  }
  if (others.some(({ url }) => url !== link.url))
    throw new Undecided('ambiguous', `The email has several such links. Name one in quotes: ${listed}.`);
  attempt.secrets.receive(credentialsInLink(link.url));
  await attempt.services.beforeAction(step);
  await attempt.driver.act({ do: 'open', address: link.url });
  step.evidence.actions.push(`Opened the link ${label(link)} of the email ${summary(message)}`);
}

const NUMBER = /(?<![\w#$€£]|\d[.,:/-])(\d{3}[ -]\d{3}|\d{4,8})(?!\w|[.,:/-]\d| \d{3})/g;
const ANNOUNCED =
  /\b(?:[Cc]ode|CODE|PIN|OTP|[Pp]asscode)(?: is)?:?\s+(\d{3}[ -]\d{3}|(?=[A-Z-]*\d)[A-Z\d][A-Z\d-]{2,10}[A-Z\d])(?![\w-])/g;

/** The codes that the words announce, or else the numbers that could be one, years aside. */
function codesIn(text: string): string[] {
  const prose = text.replace(/https?:\/\/\S+|\S+@\S+|\b(zip|postal|post|area) code\W+\w+/gi, ' ');
  const found = (pattern: RegExp): string[] =>
    [...prose.matchAll(pattern)].map(([, code = '']) => code.replace(/^(\d{3})[ -](\d{3})$/, '$1$2'));
  const announced = found(ANNOUNCED);
  return [...new Set(announced.length ? announced : found(NUMBER).filter((code) => !/^(19|20)\d\d$/.test(code)))];
}

export async function rememberEmailCode(
  attempt: ServiceAttempt,
  step: Step,
  { as, pattern }: OpOf<'email-code'>,
): Promise<void> {
  const message = await theEmail(attempt);
  const text = `${message.subject}.\n${(await message.content()).text}`;
  const match = pattern ? matchPattern(pattern, text) : undefined;
  const [code, ...others] = pattern ? (match ? [match[1] ?? match[0]] : []) : codesIn(text);
  if (code === undefined)
    throw new Stop({ status: 'failed', cause: 'check', reason: `The email ${summary(message)} holds no code.` });
  if (others.length)
    throw new ActionError(
      'ambiguous',
      `The email holds several codes (${[code, ...others].join(', ')}). Say which, with: matching "a pattern".`,
      { acted: true },
    );
  // A pattern may pick out an order number just as well.
  capture(attempt, step, as, code, { isSecret: !pattern });
}
