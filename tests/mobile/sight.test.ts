import { expect, test } from 'vitest';
import { evaluate } from '../../src/checks/evaluate.ts';
import { joinScreens } from '../../src/drivers/appium/entries.ts';
import { readScreen } from '../../src/drivers/appium/screen.ts';
import { appAddress } from '../../src/program/native-app.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { elementsOf, textOf } from '../../src/sight/tree.ts';
import { loadSuites } from '../../src/suite/load.ts';
import { createProject } from '../support/cli.ts';
import { android, ios, label, view, xcui } from './screens.ts';

const cell = (text, top, more = {}) => xcui('Cell', [top, top + 40], more, label(text, [top, top + 40], more));
const SCREENS = {
  ios: ios(
    xcui('NavigationBar', [0, 40], { name: 'Account' }, label('Account', [0, 40])),
    xcui('TextField', [40, 60], { name: 'email_field', value: 'Email', placeholderValue: 'Email' }),
    xcui('Switch', [60, 80], { label: 'News', name: 'News', value: '1' }),
    xcui('Other', [80, 100], { visible: false }, label('In a container', [80, 100])),
    xcui('Button', [100, 120], { label: 'Save', name: 'save_button', enabled: false }, label('Save', [100, 120])),
    label('Off to the side', [120, 140], { x: 400, visible: false }),
    label('Too short', [320, 340], { visible: false }),
    xcui('Keyboard', [300, 400], {}, xcui('Button', [380, 400], { label: 'return' })),
  ),
  iosList: ios(xcui('Table', [0, 400], {}, cell('Milk', 0), cell('Tea', 420, { visible: false }))),
  iosShortList: ios(
    xcui(
      'Table',
      [0, 400],
      {},
      cell('Milk', 0),
      ...['Vertical', 'Horizontal'].map((way) => xcui('Other', [0, 9], { label: `${way} scroll bar, 1 page` })),
    ),
  ),
  iosWeb: ios(xcui('WebView', [0, 400], {}, label('Terms', [0, 20]), label('Fees', [900, 920], { visible: false }))),
  android: android(
    view('android.view.View', [0, 20], { 'content-desc': 'Drawn by Flutter' }),
    view('EditText', [20, 40], { hint: 'Name', text: 'Name', error: 'Required' }),
    view('ImageButton', [40, 60], { 'content-desc': 'Search', clickable: true }),
    view('CheckBox', [60, 80], { text: 'Terms', checkable: true, checked: false }),
    view('TextView', [80, 100], { text: 'Hidden', displayed: false }),
    '<android.widget.Toast class="android.widget.Toast" text="Saved &amp; sent"/>',
  ),
  androidForm: android(view('ScrollView', [0, 400], { scrollable: true }, view('TextView', [0, 20], { text: 'Top' }))),
};

test.each([
  ['ios', 'The "Account" heading is shown', 'holds'],
  ['ios', 'The Email field is empty', 'holds'],
  ['ios', '"News" is checked', 'holds'],
  ['ios', '"In a container" is not shown', 'fails'],
  ['ios', 'The "Save" button is enabled', 'fails'],
  ['ios', '"save_button" is shown', 'fails'],
  ['ios', '"Off to the side" is shown', 'fails'],
  ['ios', '"Too short" is not shown', 'unknown'],
  ['ios', '"return" is shown', 'fails'],
  ['iosList', '"Milk" is shown', 'holds'],
  ['iosList', '"Tea" is not shown', 'unknown'],
  ['iosShortList', 'The list has 1 item', 'holds'],
  ['iosWeb', '"Fees" is not shown', 'unknown'],
  ['android', '"Drawn by Flutter" is shown', 'holds'],
  ['android', 'The Name field is empty', 'holds'],
  ['android', 'The error message "Required" is shown', 'holds'],
  ['android', 'The "Search" button is shown', 'holds'],
  ['android', '"Terms" is checked', 'fails'],
  ['android', '"Hidden" is shown', 'fails'],
  ['android', '"Saved & sent" is shown', 'holds'],
  ['androidForm', '"Bottom" is not shown', 'unknown'],
  ['androidForm', 'The "Send" button is not shown', 'unknown'],
])('%s: %s → %s', (name, line, status) => {
  const sight = { url: 'android:a.b', title: '', settled: true, root: readScreen(SCREENS[name]).root };
  expect(evaluate(parsePhrase(line, 'expect')[0], sight).status).toBe(status);
});

test.each(['', '<html><body>Hi</body></html>', SCREENS.android.slice(0, 400)])('no screen is made of %#', (source) => {
  expect(() => readScreen(source)).toThrow('page source');
});

test('screens of a list are joined only where they overlap in one way', () => {
  const entries = (...rows) => {
    const views = rows.map((row) =>
      view('LinearLayout', [0, 9], {}, ...[...row].map((text) => view('TextView', [0, 9], { text }))),
    );
    return elementsOf(elementsOf(readScreen(android(view('ListView', [0, 400], {}, ...views))).root)[0]);
  };
  const joined = (read, drawn) =>
    joinScreens(entries(...read), entries(...drawn))?.map((entry) => textOf(entry).replace('\n', ''));
  expect(joined(['a1', 'b2', 'c3', 'd'], ['2', 'c3', 'd4', 'e'])).toEqual(['a1', 'b2', 'c3', 'd4', 'e']);
  expect(joined(['a1', 'b2'], ['d4', 'e5'])).toBeUndefined();
  expect(joined(['a1', 'a1', 'a1'], ['a1', 'a1', 'a1'])).toBeUndefined();
});

test.each([
  ['builds/My Shop.APK', 'android:builds/My Shop.APK'],
  ['iOS: com.example.app', 'ios:com.example.app'],
  ['android:com.example.shop/.Main', 'android:com.example.shop/.Main'],
  ['shop.app', undefined],
  ['android:8080', undefined],
  ['https://example.com/shop.apk', undefined],
])('%s names the app %s', (written, address) => expect(appAddress(written)).toBe(address));

test.each([
  [{ platform: 'ANDROID', app_package: 'com.example.shop', app_activity: '.Main' }, 'android:com.example.shop/.Main'],
  [{ platform: 'IOS', bundle_id: 'com.example.shop' }, 'ios:com.example.shop'],
])("QA Studio's mobile test imports: %j", async (app, url) => {
  const usecase = { name: 'Basket', test_platform: 'mobile', starting_url: '', ...app };
  const steps = [{ sort: 1, step_type: 'navigation', instruction: 'Tap "Basket"' }];
  const project = createProject({ 'basket.json': JSON.stringify({ exportVersion: '1.0', usecase, steps }) });
  const [{ suite }] = await loadSuites([project.path('basket.json')]);
  expect(suite.url).toBe(url);
  expect(suite.modules[0].tests[0].steps).toEqual(['Tap "Basket"']);
});
