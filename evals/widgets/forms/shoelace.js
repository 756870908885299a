import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/shoelace.js';
import { html, render } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { COMMANDS, DIALOG, fieldsOf, ready, SECTIONS, TABS, toggled, toNumber } from './shared/form.js';

// An option's value may hold no space.
const pack = (value) => (Array.isArray(value) ? value.map(pack) : (value ?? '').replaceAll(' ', '_'));
const unpack = (value) => (Array.isArray(value) ? value.map(unpack) : value.replaceAll('_', ' '));

const input = (f, type, parse = String) => html`<sl-input type=${type} label=${f.label} .value=${String(f.value ?? '')}
  ?disabled=${f.disabled} ?required=${f.required} @sl-input=${(e) => f.set(parse(e.target.value))}></sl-input>`;
const select = (
  f,
  multiple,
) => html`<sl-select label=${f.label} placeholder="Choose one" ?multiple=${multiple} max-options-visible="0"
  value=${[pack(f.value)].flat().join(' ')} ?disabled=${f.disabled} ?required=${f.required} @sl-change=${(e) => f.set(unpack(e.target.value))}>
  ${f.options.map((o) => html`<sl-option value=${pack(o)}>${o}</sl-option>`)}</sl-select>`;
const check = (f, tag) => staticHtml`<${unsafeStatic(tag)} .checked=${f.value} ?disabled=${f.disabled}
  @sl-change=${(e) => f.set(e.target.checked)}>${f.label}</${unsafeStatic(tag)}>`;

const form = (f) => html`<div class="page">
  ${input(f.name, 'text')} ${input(f.quantity, 'number', toNumber)} ${select(f.country, false)} ${select(f.toppings, true)}
  ${check(f.terms, 'sl-checkbox')} ${check(f.newsletter, 'sl-switch')}
  <sl-radio-group label=${f.delivery.label} value=${pack(f.delivery.value)} @sl-change=${(e) => f.delivery.set(unpack(e.target.value))}>
    ${f.delivery.options.map((o) => html`<sl-radio value=${pack(o)} ?disabled=${f.delivery.disabled}>${o}</sl-radio>`)}
  </sl-radio-group>
  <sl-range label=${f.volume.label} step="5" .value=${f.volume.value} ?disabled=${f.volume.disabled} @sl-change=${(e) => f.volume.set(e.target.value)}></sl-range>
  ${input(f.arrival, 'date')}
  <sl-tab-group @sl-tab-show=${(e) => f.tab.set(e.detail.name)}>
    ${TABS.map(
      ({ title, text }) => html`<sl-tab slot="nav" panel=${title} ?active=${f.tab.value === title}>${title}</sl-tab>
      <sl-tab-panel name=${title} ?active=${f.tab.value === title}>${text}</sl-tab-panel>`,
    )}
  </sl-tab-group>
  <div>${SECTIONS.map(({ title, text }) => {
    const isOpen = f.sections.value.includes(title);
    const follow = (e) => e.target.open !== isOpen && f.sections.set(toggled(f.sections.value, title));
    return html`<sl-details summary=${title} ?open=${isOpen} @sl-show=${follow} @sl-hide=${follow}>${text}</sl-details>`;
  })}</div>
  <sl-button ?disabled=${f.dialog.disabled} @click=${() => f.dialog.disabled || f.dialog.set(true)}>${f.dialog.label}</sl-button>
  <sl-dialog label=${DIALOG.title} .open=${f.dialog.value} @sl-hide=${() => f.dialog.set(false)}>
    ${DIALOG.text}<sl-button slot="footer" @click=${() => f.dialog.set(false)}>${DIALOG.close}</sl-button>
  </sl-dialog>
  <sl-dropdown @sl-select=${(e) => f.command.set(e.detail.item.value)}>
    <sl-button slot="trigger" caret>${f.command.label}</sl-button>
    <sl-menu>${COMMANDS.map((c) => html`<sl-menu-item value=${c}>${c}</sl-menu-item>`)}</sl-menu>
  </sl-dropdown>
</div>`;

const draw = () => render(form(fieldsOf(window.given.state, draw)), document.getElementById('app'));
draw();
ready({ lacks: ['city', 'rows', 'invalid'] });
