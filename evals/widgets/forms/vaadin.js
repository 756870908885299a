import '@vaadin/button';
import '@vaadin/checkbox';
import '@vaadin/combo-box';
import '@vaadin/date-picker';
import '@vaadin/details';
import '@vaadin/dialog';
import '@vaadin/grid';
import '@vaadin/integer-field';
import '@vaadin/menu-bar';
import '@vaadin/multi-select-combo-box';
import '@vaadin/radio-group';
import '@vaadin/select';
import '@vaadin/tabs';
import '@vaadin/tabsheet';
import '@vaadin/text-field';
import { dialogFooterRenderer, dialogRenderer } from '@vaadin/dialog/lit.js';
import { columnBodyRenderer } from '@vaadin/grid/lit.js';
import { render } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';
import { COMMANDS, DIALOG, fieldsOf, ready, SECTIONS, TABS, toggled, toNumber } from './shared/form.js';

const field = (f, name, { items, parse = (text) => text, value = String(f.value ?? '') } = {}) => {
  const tag = unsafeStatic(`vaadin-${name}`);
  return html`<${tag} label=${f.label} .items=${items} .value=${value} ?disabled=${f.disabled} ?required=${f.required}
    manual-validation .invalid=${f.invalid} .errorMessage=${f.error} @change=${(e) => f.set(parse(e.target.value))}></${tag}>`;
};
const countries = window.given.content.FIELDS.country.options.map((value) => ({ value, label: value }));
const menu = [{ text: window.given.content.FIELDS.command.label, children: COMMANDS.map((text) => ({ text })) }];

const form = (f) => html`<div class="page" style="font-family: sans-serif">
  ${field(f.name, 'text-field')} ${field(f.quantity, 'integer-field', { parse: toNumber })}
  ${field(f.country, 'select', { items: countries })}
  ${field(f.city, 'combo-box', { items: f.city.options, parse: (text) => text || null })}
  <vaadin-multi-select-combo-box label=${f.toppings.label} .items=${f.toppings.options} .selectedItems=${f.toppings.value}
    ?disabled=${f.toppings.disabled} @change=${(e) => f.toppings.set(e.target.selectedItems)}></vaadin-multi-select-combo-box>
  <vaadin-checkbox label=${f.terms.label} .checked=${f.terms.value} ?disabled=${f.terms.disabled} @change=${(e) => f.terms.set(e.target.checked)}></vaadin-checkbox>
  <vaadin-radio-group label=${f.delivery.label} ?disabled=${f.delivery.disabled} @change=${(e) => f.delivery.set(e.target.value)}>
    ${f.delivery.options.map((o) => html`<vaadin-radio-button value=${o} label=${o} ?checked=${o === f.delivery.value}></vaadin-radio-button>`)}
  </vaadin-radio-group>
  ${field(f.arrival, 'date-picker')}
  <vaadin-tabsheet>
    <vaadin-tabs slot="tabs" .selected=${TABS.findIndex(({ title }) => title === f.tab.value)}
      @selected-changed=${({ detail }) => TABS[detail.value].title !== f.tab.value && f.tab.set(TABS[detail.value].title)}>
      ${TABS.map(({ title }) => html`<vaadin-tab id=${title}>${title}</vaadin-tab>`)}
    </vaadin-tabs>
    ${TABS.map(({ title, text }) => html`<div tab=${title}>${text}</div>`)}
  </vaadin-tabsheet>
  <div>
    ${SECTIONS.map(
      ({ title, text }) => html`<vaadin-details summary=${title} .opened=${f.sections.value.includes(title)}
        @opened-changed=${({ detail }) => detail.value !== f.sections.value.includes(title) && f.sections.set(toggled(f.sections.value, title))}><span>${text}</span></vaadin-details>`,
    )}
  </div>
  <vaadin-button ?disabled=${f.dialog.disabled} @click=${() => f.dialog.set(true)}>${f.dialog.label}</vaadin-button>
  <vaadin-dialog header-title=${DIALOG.title} .opened=${f.dialog.value} @closed=${() => f.dialog.set(false)}
    ${dialogRenderer(() => html`${DIALOG.text}`, [])}
    ${dialogFooterRenderer(() => html`<vaadin-button @click=${() => f.dialog.set(false)}>${DIALOG.close}</vaadin-button>`, [])}></vaadin-dialog>
  <vaadin-menu-bar .items=${menu} @item-selected=${({ detail }) => f.command.set(detail.value.text)}></vaadin-menu-bar>
  <vaadin-grid .items=${f.rows.value} all-rows-visible style="grid-column: span 2">
    ${['product', 'stock', 'status'].map((path) => html`<vaadin-grid-column path=${path}></vaadin-grid-column>`)}
    <vaadin-grid-column ${columnBodyRenderer((row) => html`<vaadin-button @click=${() => f.rows.remove(row)}>Remove</vaadin-button>`, [])}></vaadin-grid-column>
  </vaadin-grid>
</div>`;

const draw = () =>
  render(form(fieldsOf(window.given.state, () => queueMicrotask(draw))), document.getElementById('app'));
draw();
ready({ lacks: ['newsletter', 'volume'], dateFormat: 'M/d/yyyy' });
