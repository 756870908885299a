import { relation } from '../relation.ts';
import { deniesText, describeTest, passesAnyText, type TextTest, testText, textTestOf } from '../text-test.ts';

/** The title is "Orders". It is about a text that is in no element: the title, a browser dialog's, or a variable. */
interface NamedText extends TextTest {
  source: 'title' | 'dialog' | 'variable';
  variable: string;
}

export const namedText = relation<NamedText>({
  from(check) {
    const { read: source, name: variable = '' } = check;
    if (source !== 'title' && source !== 'dialog' && source !== 'variable') return undefined;
    const test = textTestOf(check);
    return test && { ...test, source, variable };
  },
  describe: (claim) => ({
    subject: claim.source === 'variable' ? `{{${claim.variable}}}` : `the ${claim.source}`,
    expected: describeTest(claim),
  }),
  evaluate: (claim, { title }, { dialog, variables }) =>
    testText({ title, dialog, variable: variables?.[claim.variable] }[claim.source], claim),
  rulesOut: deniesText,
  alwaysHolds: passesAnyText,
});
