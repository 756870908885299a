import { urlHolds } from '../addresses.ts';
import { relation } from '../relation.ts';
import { decided, quote } from '../result.ts';
import { deniesText, describeTest, type TextTest, textTestOf, valuesToTry } from '../text-test.ts';

/** The URL ends with /orders. */
interface Address extends TextTest {
  /** A remembered URL is compared with its query. */
  whole?: boolean;
}

const fits = (url: string, claim: Address): boolean => valuesToTry(claim).every((value) => urlHolds(url, value, claim));

export const address = relation<Address>({
  from(check) {
    const test = check.read === 'url' ? textTestOf(check) : undefined;
    return test && { ...test, whole: check.whole };
  },
  describe: (claim) => ({ subject: 'the URL', expected: describeTest(claim) }),
  evaluate: (claim, { url }) => decided(fits(url, claim), quote(url)),
  rulesOut: deniesText,
  alwaysHolds: (claim, { url }) =>
    !claim.not && ['/zq', '/0/qz?x'].every((path) => fits(new URL(path, url).href, claim)),
});
