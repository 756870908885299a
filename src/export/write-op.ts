import type { Op, OpOf } from '../program/program.ts';
import { describeTarget, type Target } from '../program/target.ts';
import { call, type Names, NotExportable, object, quote, slotOf } from './code.ts';
import { readingOf, writeCheck, writePin } from './write-check.ts';
import { locatorOf } from './write-target.ts';

const FOCUSED = "page.locator(':focus')";
const SCROLLS = { top: -1e7, bottom: 1e7, up: -600, down: 600 };

export function addressOf(url: string, names: Names): string {
  const filled = names.fill(url);
  const isHost =
    /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/.test(filled) && !/^[\w-]+\.(html?|php|aspx?|jsp)(\/|$)/.test(filled);
  return names.text(isHost ? `${/^(localhost|127\.)/.test(filled) ? 'http' : 'https'}://${url}` : url);
}

/** The statements that do what one op does. Throws a NotExportable where there are none. */
export function writeOp(op: Op, names: Names): string[] {
  const on = (target: Target | undefined, ...method: Parameters<typeof call>): string[] => [
    `await ${target ? locatorOf(target, names) : FOCUSED}.${call(...method)};`,
  ];
  switch (op.op) {
    case 'check':
      return writeCheck(op, names);
    case 'pin':
      return writePin(op, names);
    case 'waive':
      return [`test.info().annotations.push({ type: 'waived', description: ${quote(op.covers ?? op.why)} });`];
    case 'goto':
      return [`await page.goto(${addressOf(op.url, names)});`];
    case 'back':
    case 'forward':
      return [`await travel(page, '${op.op === 'back' ? 'goBack' : 'goForward'}');`];
    case 'reload':
      return ['await page.reload();'];
    case 'click':
      if (op.at) throw new NotExportable('A click by position has no Playwright form.');
      return on(op.target, op.how === 'double' ? 'dblclick' : 'click', op.how === 'right' && "{ button: 'right' }");
    case 'hover':
      return on(op.target, 'hover');
    case 'fill':
      return op.value ? on(op.target, 'fill', names.text(op.value)) : on(op.target, 'clear');
    case 'tick':
    case 'untick':
      return on(op.target, op.op === 'tick' ? 'check' : 'uncheck');
    case 'select':
      return writeSelect(op, names);
    case 'press':
      return op.target ? on(op.target, 'press', quote(op.key)) : [`await page.keyboard.press(${quote(op.key)});`];
    case 'scroll':
      if (op.target && !op.to) return on(op.target, 'scrollIntoViewIfNeeded');
      return [...(op.target ? on(op.target, 'hover') : []), `await page.mouse.wheel(0, ${SCROLLS[op.to ?? 'down']});`];
    case 'drag':
      return on(op.target, 'dragTo', locatorOf(op.onto, names));
    case 'upload': {
      const files = `[${op.files.map((name) => call('uploadFile', names.text(name))).join(', ')}]`;
      if (op.target?.seen?.inputType === 'file') return on(op.target, 'setInputFiles', files);
      return [`await page.locator('input[type=file]').setInputFiles(${files});`];
    }
    case 'dialog': {
      const reading = op.asks || op.value !== undefined ? 'lastQuestion' : 'lastDialog';
      return op.optional ? [] : [`await expect.poll(() => ${reading}(page)).toBeDefined();`];
    }
    case 'switch-tab':
      return [`page = await switchTab(page, ${typeof op.tab === 'number' ? op.tab : names.text(op.tab)});`];
    case 'close-tab':
      return ['page = await closeTab(page);'];
    case 'viewport':
      return [`await page.setViewportSize(${object({ width: op.width, height: op.height })});`];
    case 'wait':
      return op.seconds
        ? [
            `test.setTimeout(test.info().timeout + ${op.seconds * 1000});`,
            `await page.waitForTimeout(${op.seconds * 1000});`,
          ]
        : ['await settled(page);'];
    case 'remember': {
      const reading = `await once(() => ${readingOf(op, names)})`;
      return [`${slotOf(op.as)} = ${op.pattern ? call('extract', reading, names.text(op.pattern)) : reading};`];
    }
    case 'judge':
      throw new NotExportable('Only a model that sees the page can judge it.');
    case 'missing':
      throw new NotExportable(`It was recorded when the page lacked ${describeTarget(op.target)}.`);
    default:
      throw new NotExportable(`"${op.op}" has no Playwright form.`);
  }
}

function writeSelect({ target, value }: OpOf<'select'>, names: Names): string[] {
  const option = names.text(value);
  if (target) return [`await choose(${locatorOf(target, names)}, ${option});`];
  const offers = `page.locator('option', { hasText: exactly(${option}) })`;
  return [`await page.locator('select').filter({ has: ${offers} }).selectOption(${option});`];
}
