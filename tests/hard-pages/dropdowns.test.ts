import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

const CHIPS = '<span id=chips><b>Gift</b></span>';
const input = (style = '', more = '') => `<input id=f role=combobox style="border:0;${style}" ${more}>`;
/** The shapes that component kits give a dropdown. Each stays open after a choice. */
const BOXES = {
  'choices before a bare input': CHIPS + input(),
  'a see-through input over its choices': input('opacity:0;position:absolute;inset:0', 'readonly') + CHIPS,
  'an input in a hidden wrapper': `<div style="opacity:0;position:absolute">${input('', 'readonly')}</div>${CHIPS}`,
  'a wrapper that claims the role too': `<div role=combobox>${CHIPS}${input()}</div>`,
};

const kit = (box) => `<label for=f>Tags</label>
  <div style="position:relative;border:1px solid;padding:8px" onclick="f.ariaExpanded = true; list.hidden = false">${box}</div>
  <p>Pick a few</p><div id=list hidden onclick="chips.append(event.target.cloneNode(true))"><p>Urgent</p><p>Fragile</p><p>Cold</p></div>`;

describe.concurrent('a drawn dropdown', () => {
  test.each(Object.entries(BOXES))('with %s is read and used by its box', (_, box) =>
    expectLastToFail(kit(box), [
      'The Tags field has the value "Gift"',
      'Select Urgent from the Tags dropdown',
      'Select Fragile from the Tags dropdown',
      '"Urgent" is selected in the Tags dropdown and "Cold" is not selected in the Tags dropdown',
      '"Fragile" is not selected in the Tags dropdown',
    ]),
  );

  test('holds neither its hint nor what is being searched for', () =>
    expectLastToFail(
      kit(`<span class=placeholder>Choose</span>${input('', 'oninput="this.ariaExpanded = true"')}<kbd>Ctrl K</kbd>`),
      ['The Tags field is empty', 'Type Cold into the Tags field', '"Cold" is selected in the Tags dropdown'],
    ));

  test("is not set through the form's hidden copy", async () => {
    const page = `<label for=s>Country</label><div role=combobox><select id=s hidden style="display:block;opacity:0;position:absolute">
      <option>Germany<option>France</select><p>Germany</p></div>`;
    const lines = ['Select France from the Country dropdown', '"France" is selected in the Country dropdown'];
    expect(await engine.run(page, lines, { stepTimeoutMs: 200 })).toMatchObject({ status: 'failed', line: lines[0] });
  });
});

test('a dialog that is fading out is gone', () =>
  expectLastToFail(
    `<dialog open>Sure?<button onclick="parentNode.animate({ opacity: 0 }, { duration: 600, fill: 'forwards' })">Cancel</button></dialog>`,
    ['Click Cancel', '"Sure?" is shown'],
  ));
