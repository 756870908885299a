import type { PinnedCheck } from '../../program/check.ts';
import type { OpOf } from '../../program/program.ts';
import { FAILURE, hasWords, normalise, SUCCESS } from '../../sight/text.ts';
import { descendants, isMessage, lineage, type PageNode, textOf } from '../../sight/tree.ts';
import { claimWords, DENIAL, exactTerms, speaksOf } from './wording.ts';

/** Limits on the two checks in which a model's opinion counts. */

const MAX_PINNED_LENGTH = 400;
const LOOKS =
  /\b(looks?|looking|appearance|layout|laid out|aligned?|alignment|cent(er|re)e?d|overlap\w*|cut off|clipped|truncated|colou?r\w*|red|green|blue|yellow|cyan|orange|purple|black|white|gr[ae]y|dark|light|highlight\w*|bold|italic|font|monospace\w*|styled?|styling|theme|images?|pictures?|photos?|logo|icons?|art|chart|graph|map|canvas|drawn|blurr?\w*|readable|legible|responsive|left|right|above|below|beside|vertical\w*|horizontal\w*|side by side|rendered|renders)\b/i;

export function faultInPin(pin: PinnedCheck, node: PageNode | undefined, textBefore: string): string | undefined {
  const { holds, text = '', covers = '' } = pin;
  if (!holds) return undefined;
  if (!text && !DENIAL.test(covers))
    return 'There is no text there, so the claim does not hold. Pin the text that says so, or set "holds":false.';
  if (text.length > MAX_PINNED_LENGTH || (node && descendants(node).some(({ role }) => role === 'row')))
    return 'Pin one short message or heading. Rows and values need computed checks.';
  if (SUCCESS.test(covers) && !FAILURE.test(covers) && !DENIAL.test(covers) && FAILURE.test(text))
    return 'That text reports a failure, and the line expects success.';
  if (!node) return undefined;
  const chain = lineage(node);
  if (exactTerms(covers).length && chain.some(({ role }) => role === 'row'))
    return 'A value in a table needs a computed check.';
  const isNew = !hasWords(normalise(textBefore), normalise(textOf(node)));
  const tellsPlace =
    chain.some(({ role }) => role === 'heading') &&
    !SUCCESS.test(covers) &&
    !/\b(message|error|warning)\b/i.test(covers);
  const announces = chain.some(isMessage) || descendants(node).some(isMessage);
  const restates = claimWords(covers).filter((word) => speaksOf(text, word)).length > 1;
  return isNew || restates || tellsPlace || announces || /\b(still|remains?|stays?|unchanged)\b/i.test(covers)
    ? undefined
    : 'That text was there before the last action, so it shows nothing about it.';
}

export function faultInJudgement({ covers = '' }: OpOf<'judge'>, sawScreenshot: boolean): string | undefined {
  if (!LOOKS.test(covers)) return `"${covers}" is not about how the page looks. Use a check or a pin.`;
  return sawScreenshot
    ? undefined
    : 'A judgement needs a screenshot. Ask for one with "status":"look" and "screenshot":true.';
}

export const isAboutLooks = (text: string): boolean =>
  /\b(looks? like|layout|aligned?|overlap\w*|styled?|image|picture|photo|logo|chart|canvas|drawn|font)\b/i.test(text);
