import '@material/web/all.js';
import { html, nothing, render } from 'lit';
import { COMMANDS, DIALOG, fieldsOf, ready, TABS, toNumber } from './shared/form.js';

const input = (f, type, parse = String) => html`<md-outlined-text-field type=${type} label=${f.label}
  .value=${String(f.value ?? '')} ?disabled=${f.disabled} ?required=${f.required} ?error=${f.invalid}
  error-text=${f.error ?? nothing} @input=${(e) => f.set(parse(e.target.value))}></md-outlined-text-field>`;
const select = (f) => html`<md-outlined-select label=${f.label} ?disabled=${f.disabled} ?required=${f.required}
  ?error=${f.invalid} error-text=${f.error ?? nothing} @change=${(e) => f.set(e.target.value)}>
  ${f.options.map((o) => html`<md-select-option value=${o} ?selected=${o === f.value}><div slot="headline">${o}</div></md-select-option>`)}
</md-outlined-select>`;
const toggleMenu = () => {
  const menu = document.querySelector('#commands');
  menu.open = !menu.open;
};

const form = (f) => html`<div class="page" style="font-family: sans-serif">
  ${input(f.name, 'text')} ${input(f.quantity, 'number', toNumber)} ${select(f.country)}
  <label><md-checkbox ?checked=${f.terms.value} ?disabled=${f.terms.disabled} @change=${(e) => f.terms.set(e.target.checked)}></md-checkbox> ${f.terms.label}</label>
  <label>${f.newsletter.label} <md-switch ?selected=${f.newsletter.value} ?disabled=${f.newsletter.disabled} @change=${(e) => f.newsletter.set(e.target.selected)}></md-switch></label>
  <div role="radiogroup" aria-labelledby="delivery"><div id="delivery">${f.delivery.label}</div>
    ${f.delivery.options.map(
      (
        o,
        at,
      ) => html`<md-radio id="way-${at}" name="delivery" ?checked=${o === f.delivery.value} ?disabled=${f.delivery.disabled}
        @change=${() => f.delivery.set(o)}></md-radio> <label for="way-${at}">${o}</label> `,
    )}
  </div>
  <label>${f.volume.label} <md-slider step="5" .value=${f.volume.value} ?disabled=${f.volume.disabled} @change=${(e) => f.volume.set(e.target.value)}></md-slider></label>
  ${input(f.arrival, 'date')}
  <div>
    <md-tabs @change=${(e) => f.tab.set(TABS[e.target.activeTabIndex].title)}>
      ${TABS.map(({ title }) => html`<md-primary-tab ?active=${title === f.tab.value}>${title}</md-primary-tab>`)}
    </md-tabs>
    <div role="tabpanel">${TABS.find(({ title }) => title === f.tab.value).text}</div>
  </div>
  <md-filled-button ?disabled=${f.dialog.disabled} @click=${() => f.dialog.set(true)}>${f.dialog.label}</md-filled-button>
  <md-dialog ?open=${f.dialog.value} @cancel=${() => f.dialog.set(false)}>
    <div slot="headline">${DIALOG.title}</div><div slot="content">${DIALOG.text}</div>
    <div slot="actions"><md-text-button @click=${() => f.dialog.set(false)}>${DIALOG.close}</md-text-button></div>
  </md-dialog>
  <span style="position: relative">
    <md-outlined-button id="opener" @click=${toggleMenu}>${f.command.label}</md-outlined-button>
    <md-menu id="commands" anchor="opener">
      ${COMMANDS.map((c) => html`<md-menu-item @click=${() => f.command.set(c)}><div slot="headline">${c}</div></md-menu-item>`)}
    </md-menu>
  </span>
</div>`;

const draw = () => render(form(fieldsOf(window.given.state, draw)), document.getElementById('app'));
draw();
ready({ lacks: ['city', 'toppings', 'sections', 'rows'] });
