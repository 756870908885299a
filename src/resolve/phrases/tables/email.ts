import type { OpOf } from '../../../program/program.ts';
import { refine, shaped, vocabulary } from '../grammar/form.ts';
import { detailsOf, merge } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readWords } from '../parts/literals.ts';
import { PERSON } from '../parts/verbs.ts';
import { type Built, type Read, tableOf } from './table.ts';

type Fields = Partial<OpOf<'email'>>;

const readMailbox = shaped(/^([^\s@,]+@[^\s@,]+|\{\{[^{}]+\}\})$/);

const PURPOSE =
  'confirmation|confirm|verification|verify|activation|[password] reset|reset password|invitation|invite|magic|login|sign-in|sign in|unsubscribe';
const SUBJECT = '[with|has|its|whose] [a|the] subject [line]';

const readDetails = detailsOf<Fields>(
  { words: readWords, mailbox: readMailbox, bodyOnly: vocabulary({ body: true }) },
  '([is (sent|addressed)|sent|addressed] to|for|at) {to:mailbox}',
  '[is|comes] from ({from:mailbox}|{from:words})',
  `(${SUBJECT} [is|should be|of]|titled) [:] {subject:words}`,
  `${SUBJECT} (contains|containing|includes|should contain) {subjectContains:words}`,
  '[that|which|it|[with a|whose|its] (body|text)] (contains|containing|says|saying|includes|mentions|should (contain|say|include)) [the text] {contains:words}',
  '[that|which|it|{bodyOnly}] (does|should) not (contain|include|say|mention) [the text] {lacks:words}',
);

const slots = {
  before: readDetails,
  after: readDetails,
  mailbox: readMailbox,
  purpose: refine(vocabulary({ [PURPOSE]: true }), (_, span) => span.text),
  another: vocabulary({ 'another [new]': true }),
  new: vocabulary({ new: true }),
};
const form = tableOf(slots);

const EMAIL = '(email|e-mail|mail) [message]';
const AN_EMAIL = `((a|an) [{another:new}]|{another}) ${EMAIL}`;
const ARRIVES = '(arrives|arrived|has arrived|(should|to) arrive|({be}|was|has been) (sent|received|delivered))';
const OF_EMAIL = `(in|from) (the|that) [latest|last|newest] ${EMAIL} [{after}]`;
const CODE = '[verification|confirmation|one-time|security|login|sign-in] (code|otp|pin|passcode)';
const THE_CODE = `the (${CODE} [matching {words}] ${OF_EMAIL}|emailed ${CODE})`;

function email({ mailbox, before, after, another, mood }: Read<typeof slots>): Built {
  const fields = merge<Fields>({ to: mailbox }, before, after);
  return fields && { ...fields, op: 'email', another, not: mood.not };
}

/** Words that say which message is meant make a check of their own. */
const chosen = (after: Fields | undefined): Built => (after ? { ...after, op: 'email' } : []);

export const EMAIL_ACTIONS = [
  form(
    `(open~|click~ [on]|follow~|visit~|go~ to) [the] (([{purpose}|{words}] link|{words} [button]|link {words}) ${OF_EMAIL}|emailed [{purpose}] link)`,
    'Open the link in the email',
    (s) => [chosen(s.after), { op: 'email-link', name: s.words, about: s.purpose }],
  ),
  form(
    `(remember~|store~|save~|capture~|read|copy~) ${THE_CODE} as {variable}`,
    'Remember the code in the email as code',
    (s) => [chosen(s.after), { op: 'email-code', as: s.variable, pattern: s.words }],
  ),
  form(`(type~|enter~|paste~) ${THE_CODE} (in|into) {target}`, 'Type the code from the email into Code', (s) => [
    chosen(s.after),
    { op: 'email-code', as: 'emailCode', pattern: s.words },
    { op: 'fill', target: { ...s.target, role: s.target.role ?? 'field' }, value: '{{emailCode}}' },
  ]),
];

const RECEIVES = `({mailbox}|${PERSON}) (receive~|gets|get|should (receive|get))`;
/** "The Email contains" speaks of a field or a label on the page. */
const isField = ({ text }: Span): boolean => /^([Tt]he )?E\S* (?!subject|body|Subject|Body)/.test(text);

export const EMAIL_CHECKS = [
  form(`(${AN_EMAIL}|(the|{no}) [{another:new}] ${EMAIL}) [{before}] ${ARRIVES} [{after}]`, 'No email is sent', email),
  form(`${RECEIVES} ${AN_EMAIL} [{after}]`, 'sam@shop.test receives an email', email),
  form(`${AN_EMAIL} {after}`, 'Wait for an email to sam@shop.test', email),
  form(
    "[the] (email|e-mail|email's) {after}|the subject of the email is {words}",
    'The email contains "Thanks"',
    (s, span) => !isField(span) && { subject: s.words, ...s.after, op: 'email', same: true },
  ),
];
