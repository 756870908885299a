import type { RawNode } from '../../../sight/node.ts';
import { oncePerMoment } from './moment.ts';

/** Words, digits, a currency or a sign. Bullets, asterisks and the glyphs of icon fonts are decoration. */
const MEANINGFUL = /\p{L}{2}|[\d\p{Sc}%]|^\s*[-−]\s*$/u;
const PSEUDO = /::(before|after)/g;

const selectorsBySheet = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

function selectorsIn(rules: CSSRuleList): string[] {
  return [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? selectorsIn(rule.cssRules) : [];
    const { selectorText } = rule;
    const content = selectorText.includes('::') ? rule.style.content : '';
    const isLayer = selectorText.includes('::') && rule.style.position === 'absolute';
    const mayMean = isLayer || /attr\(|var\(/.test(content) || MEANINGFUL.test(/^"(.*)"$/.exec(content)?.[1] ?? '');
    const selector = mayMean && selectorText.replace(PSEUDO, '');
    return selector && CSS.supports(`selector(:is(${selector}))`) ? `:is(${selector})` : [];
  });
}

function selectorsOf(sheet: CSSStyleSheet): string[] {
  try {
    const known = selectorsBySheet.get(sheet);
    const { cssRules } = sheet;
    if (known?.rules === cssRules.length) return known.selectors;
    const selectors = selectorsIn(cssRules);
    selectorsBySheet.set(sheet, { rules: cssRules.length, selectors });
    return selectors;
  } catch {
    // A sheet of another origin can't be read.
    return [];
  }
}

/** Asking an element for its generated text and layers is slow, so the style sheets say which are worth asking. */
export const generatingElements = (): Set<Element> => oncePerMoment(findGenerating);

function findGenerating(): Set<Element> {
  const selectors = [...document.styleSheets].flatMap(selectorsOf);
  return new Set(selectors.length ? document.querySelectorAll(selectors.join()) : []);
}

/** The text that a style sheet puts before or after an element's own. */
export function generatedText(element: Element, pseudo: '::before' | '::after'): string {
  const style = getComputedStyle(element, pseudo);
  // Firefox leaves attr() as it was written.
  const content = style.content
    .replace(/attr\(([\w-]+)\)/g, (_, name: string) => `"${element.getAttribute(name) ?? ''}"`)
    .replaceAll('" "', '');
  const text = /^"([^"\\]*)"$/.exec(style.content.includes('attr(') ? content : style.content)?.[1] ?? '';
  const isShown = style.display !== 'none' && style.visibility === 'visible' && style.opacity !== '0';
  if (!MEANINGFUL.test(text) || !isShown || /icon|symbol|awesome/i.test(style.fontFamily)) return '';
  // A tooltip waits, shrunk, for the pointer.
  if (style.transform.startsWith('matrix(0,')) return '';
  const isInline = style.display === 'inline';
  // A dash is a sign only up against a figure.
  if (/^\s*[-−]\s*$/.test(text) && !(isInline && text.length === 1 && /^\p{Sc}?\d/u.test(element.textContent)))
    return '';
  return isInline ? text : `\n${text}\n`;
}

/** A control keeps its name, and a cell on a phone does not begin with its column's. */
export function takesGeneratedText(element: Element, { role }: RawNode): boolean {
  if (!element.firstChild) return true;
  const repeatsHeader = role === 'cell' && element.matches('[data-label], [data-title], [data-th]');
  return (
    !repeatsHeader &&
    !element.closest('a, button, label, th, legend, summary, [role=button], [role=tab], [role=option], [role=menuitem]')
  );
}
