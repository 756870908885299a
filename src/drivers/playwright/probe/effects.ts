const ACTING_ATTRIBUTE = /confirm|method|^data-remote$|hx-(post|put|patch|delete)$|^download$/;
const ACTING = '[rel~=nofollow], [onclick*="confirm("], [onclick*="submit("]';
const REVEALING = 'details:not([open]) > summary, [aria-expanded=false], [aria-haspopup]:not([aria-expanded=true])';

/** What the markup says that pressing an element does: more than open a page, or no more than show a part of this one. */
export function effectOfPress(element: Element): 'acts' | 'reveals' | undefined {
  if (element.matches(ACTING) || element.getAttributeNames().some((name) => ACTING_ATTRIBUTE.test(name))) return 'acts';
  return element.matches(REVEALING) ? 'reveals' : undefined;
}
