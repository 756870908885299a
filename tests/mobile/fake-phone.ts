import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { DOMParser } from '@xmldom/xmldom';
import { PNG } from 'pngjs';
import { onCleanup } from '../support/cleanups.ts';
import { android, view } from './screens.ts';

const ROW = 50;
const PANE = [100, 400];
const ITEMS = ['Apples', 'Bread', 'Cheese', 'Dates', 'Eggs', 'Flour', 'Grapes', 'Honey', 'Ice', 'Jam', 'Kale'];

/** Appium's fake driver shows one screen for ever. This app answers, late if asked to, and its list scrolls. */
class Shop {
  items = [...ITEMS];
  fields = { code: '', password: '' };
  offset = 0;
  isList = false;
  isRunning = true;
  note = '';
  errorAt = Number.POSITIVE_INFINITY;

  source() {
    if (!this.isRunning) return android(view('TextView', [0, 40], { text: 'Home screen' }));
    const button = (text, top) => view('Button', [top, top + 40], { text, clickable: true });
    if (!this.isList) {
      const { code, password } = this.fields;
      return android(
        view('EditText', [0, 40], { id: 'code', hint: 'Code', text: code || 'Code' }),
        view('EditText', [40, 80], {
          id: 'password',
          hint: 'Password',
          password: true,
          text: '•'.repeat(password.length),
        }),
        ...['Sign in', 'Send', 'Crash'].map((text, at) => button(text, 80 + 40 * at)),
        Date.now() > this.errorAt ? view('TextView', [200, 240], { text: 'Out of stock' }) : '',
      );
    }
    const rows = this.items.flatMap((text, at) => {
      const top = PANE[0] + at * ROW - this.offset;
      const cut = (from, to) => [Math.max(from, PANE[0]), Math.min(to, PANE[1])];
      const part = (words, from) =>
        cut(from, from + 25)[0] < cut(from, from + 25)[1]
          ? view('TextView', cut(from, from + 25), { text: words })
          : '';
      const parts = part(text, top) + part(`${text.length} left`, top + 25);
      return parts ? view('LinearLayout', cut(top, top + ROW), { clickable: true, 'content-desc': text }, parts) : [];
    });
    return android(
      view('TextView', [0, 40], { text: 'Groceries', heading: true }),
      view('TextView', [40, 80], { text: this.note }),
      view('androidx.recyclerview.widget.RecyclerView', PANE, { scrollable: true }, ...rows),
    );
  }

  click({ text, 'content-desc': row }) {
    if (text === 'Sign in') this.isList = this.fields.password === 'tr0ub4dor-x';
    else if (text === 'Send') this.errorAt = Date.now() + 300;
    else if (text === 'Crash') this.isRunning = false;
    else if (this.isList) this.note = `Opened ${row ?? text}`;
  }

  touch(actions) {
    const [from, to] = actions.filter(({ type }) => type === 'pointerMove');
    const item = this.items[Math.floor((from.y - PANE[0] + this.offset) / ROW)];
    if (!to) this.note = actions.some(({ duration }) => duration >= 500) ? `Holding ${item}` : '';
    else if (to.x < from.x) this.items = this.items.filter((each) => each !== item);
    // As on a device, the list moves less than the finger.
    else this.offset = Math.max(0, Math.min(this.offset + (from.y - to.y) * 0.9, this.items.length * ROW - 300));
  }
}

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanup(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const WHITE = PNG.sync.write(Object.assign(new PNG({ width: 200, height: 400 }), { data: Buffer.alloc(320_000, 255) }));

/** A WebDriver server with one device. `before(path)` can refuse a command by giving an error code. */
export async function startPhone() {
  const phone = { sessions: [], open: 0, before: () => undefined };
  let app: Shop;
  let found = [];
  const failure = (error) => ({ error, message: error, stacktrace: '' });

  function answer(command, body, id) {
    const element = found[id];
    const field = element?.['resource-id']?.split('/')[1];
    const commands = {
      'GET /source': () => app.source(),
      'GET /screenshot': () => WHITE.toString('base64'),
      'GET /alert/text': () => failure('no such alert'),
      'POST /elements': () => {
        const tests = [...body.value.matchAll(/\[@([\w-]+)="([^"]*)"\]/g)];
        found = [...new DOMParser().parseFromString(app.source(), 'text/xml').getElementsByTagName('*')]
          .map(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])))
          .filter((each) => tests.every(([, name, value]) => each[name] === value));
        return found.map((_, at) => ({ 'element-6066-11e4-a52e-4f735466cecf': String(at) }));
      },
      'POST /element/click': () => app.click(element),
      'POST /element/clear': () => void Object.assign(app.fields, { [field]: '' }),
      'POST /element/value': () => void Object.assign(app.fields, { [field]: app.fields[field] + body.text }),
      'GET /element/text': () => app.fields[field],
      'POST /actions': () => app.touch(body.actions[0].actions),
      'POST /back': () => void Object.assign(app, { isList: false }),
      'mobile: queryAppState': () => (app.isRunning ? 4 : 1),
      'mobile: isKeyboardShown': () => true,
      'mobile: hideKeyboard': () => true,
      'mobile: terminateApp': () => void Object.assign(app, { isRunning: false, isList: false }),
      'mobile: activateApp': () => void Object.assign(app, { isRunning: true }),
      'DELETE ': () => void phone.open--,
    };
    return (commands[body.script ?? command] ?? (() => failure('unknown command')))() ?? null;
  }

  phone.url = await listen(async (request, response) => {
    const body = request.method === 'POST' ? await json(request) : {};
    const [, path, id] = /\/session\/[^/]+((?:\/element\/(\d+))?.*)$/.exec(request.url) ?? [];
    const refusal = phone.before(request.url);
    let value = refusal ? failure(refusal) : undefined;
    if (!refusal && path !== undefined) value = answer(`${request.method} ${path.replace(/\/\d+/, '')}`, body, id);
    else if (!refusal && phone.open) value = failure('session not created');
    else if (!refusal) {
      app = new Shop();
      phone.open++;
      phone.sessions.push(body.capabilities.alwaysMatch);
      value = {
        sessionId: `s${phone.sessions.length}-${randomUUID()}`,
        capabilities: { platformName: 'Android', appPackage: 'com.example.shop' },
      };
    }
    response.writeHead(value?.error ? 404 : 200, { 'content-type': 'application/json' }).end(JSON.stringify({ value }));
  });
  return phone;
}
