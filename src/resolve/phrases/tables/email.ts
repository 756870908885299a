import type { OpOf, Program } from '../../../program/program.ts';
import { detailsOf, merge } from '../grammar/details.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readWords } from '../parts/literals.ts';
import { readTarget } from '../parts/targets.ts';
import { PERSON, readBe } from '../parts/verbs.ts';
import { readVariableName } from './input.ts';

type Fields = Partial<OpOf<'email'>>;

function readEmailAddress(span: Span): string | undefined {
  const text = span.quotation ?? (span.length === 1 && !span.hasQuotes ? span.text : '');
  return /^([^\s@,]+@[^\s@,]+|\{\{[^{}]+\}\})$/.test(text) ? text : undefined;
}

const PURPOSE =
  '(confirmation|confirm|verification|verify|activation|[password] reset|reset password|invitation|invite|magic|login|sign-in|sign in|unsubscribe)';
const readPurpose = vocabulary({ [PURPOSE]: true });
const SUBJECT = '[with|has|its|whose] [a|the] subject [line]';

const detail = formsOf<Fields>()({ words: readWords, address: readEmailAddress });
const readDetails = detailsOf([
  detail('([is (sent|addressed)|sent|addressed] to|for|at) {address}', 'to sam@shop.test', (s) => ({ to: s.address })),
  detail('[is|comes] from ({address}|{words})', 'from shop@shop.test', (s) => ({ from: s.address ?? s.words })),
  detail(`(${SUBJECT} [is|should be|of]|titled) [:] {words}`, 'with the subject "Welcome"', (s) => ({
    subject: s.words,
  })),
  detail(
    `${SUBJECT} (contains|containing|includes|should contain) {words}`,
    'whose subject contains "Welcome"',
    (s) => ({ subjectContains: s.words }),
  ),
  detail(
    '[that|which|it|[with a|whose|its] (body|text)] (contains|containing|says|saying|includes|mentions|should (contain|say|include)) [the text] {words}',
    'containing "Thanks"',
    (s) => ({ contains: s.words }),
  ),
  detail(
    'body (does|should) not (contain|include|say|mention) [the text] {words}',
    'body does not contain "null"',
    (s) => ({ lacks: s.words, bodyOnly: true }),
  ),
  detail(
    '[that|which|it] (does|should) not (contain|include|say|mention) [the text] {words}',
    'does not contain "null"',
    (s) => ({ lacks: s.words }),
  ),
]);

const form = formsOf<Program>()({
  be: readBe,
  before: readDetails,
  after: readDetails,
  address: readEmailAddress,
  words: readWords,
  field: readTarget,
  variable: readVariableName,
  purpose: Object.assign((span: Span) => (span.read(readPurpose) ? span.text : undefined), { longest: 2 }),
});

const EMAIL = '(email|e-mail|mail) [message]';
const ARRIVES = '(arrives|arrived|has arrived|(should|to) arrive|({be}|was|has been) (sent|received|delivered))';
const OF_EMAIL = `(in|from) (the|that) [latest|last|newest] ${EMAIL} [{after}]`;
const CODE = '[verification|confirmation|one-time|security|login|sign-in] (code|otp|pin|passcode)';
const THE_CODE = `the (${CODE} [matching {words}] ${OF_EMAIL}|emailed ${CODE})`;

function email(s: { before?: Fields; after?: Fields; address?: string }, more: Fields = {}): Program | undefined {
  const first = merge({ to: s.address }, s.before);
  const fields = first && merge(first, s.after);
  return fields && [{ ...fields, ...more, op: 'email' }];
}

const isAnother = ({ tokens }: Span): true | undefined =>
  tokens.some(({ key }, at) => /^(another|new)$/.test(key ?? '') && /mail$/.test(tokens[at + 1]?.key ?? '')) ||
  undefined;

/** Words that say which message is meant make a check of their own. */
const chosen = (after: Fields | undefined): Program => (after ? [{ ...after, op: 'email' }] : []);

export const EMAIL_ACTIONS = [
  form(
    `(open~|click~ [on]|follow~|visit~|go~ to) [the] (([{purpose}|{words}] link|{words} [button]|link {words}) ${OF_EMAIL}|emailed [{purpose}] link)`,
    'Open the link in the email',
    (s) => [...chosen(s.after), { op: 'email-link', name: s.words, about: s.purpose }],
  ),
  form(
    `(remember~|store~|save~|capture~|read|copy~) ${THE_CODE} as {variable}`,
    'Remember the code in the email as code',
    (s) => [...chosen(s.after), { op: 'email-code', as: s.variable, pattern: s.words }],
  ),
  form(
    `(type~|enter~|paste~) ${THE_CODE} (in|into) {field}`,
    'Type the code from the email into the Code field',
    (s) => [
      ...chosen(s.after),
      { op: 'email-code', as: 'emailCode', pattern: s.words },
      { op: 'fill', target: { ...s.field, role: s.field.role ?? 'field' }, value: '{{emailCode}}' },
    ],
  ),
];

export const EMAIL_CHECKS = [
  form(
    `(a|an|another|the) [new] ${EMAIL} [{before}] ${ARRIVES} [{after}]`,
    'An email is sent to sam@shop.test',
    (s, span) => email(s, { not: s.be?.not, another: isAnother(span) }),
  ),
  form(
    `({address}|${PERSON}) (receive~|gets|get|should (receive|get)) (a|an|another) [new] ${EMAIL} [{after}]`,
    'sam@shop.test receives an email',
    (s, span) => email(s, { another: isAnother(span) }),
  ),
  form(`no [new] ${EMAIL} [{before}] ${ARRIVES} [{after}]`, 'No email is sent to sam@shop.test', (s, span) =>
    s.be?.not ? undefined : email(s, { not: true, another: isAnother(span) }),
  ),
  form(`(a|an|another) [new] ${EMAIL} {after}`, 'Wait for an email to sam@shop.test', (s, span) =>
    email(s, { another: isAnother(span) }),
  ),
  form(
    "[the] (email|e-mail|email's) {after}|the subject of the email is {words}",
    'The email contains "Thanks"',
    (s, span) =>
      // "The Email contains" speaks of a field or a label on the page.
      /^(the )?E/.test(span.text.replace(/^T/, 't')) &&
      !/^(subject|body)$/.test(span.key(span.key(0) === 'the' ? 2 : 1))
        ? undefined
        : email({ after: s.after ?? { subject: s.words } }, { same: true }),
  ),
];
