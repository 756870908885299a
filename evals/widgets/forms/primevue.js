import Aura from '@primeuix/themes/aura';
import * as Prime from 'primevue';
import { mount } from './shared/vue.js';

const plugin = (app) => {
  app.use(Prime.Config, { theme: { preset: Aura } });
  for (const [name, part] of Object.entries(Prime)) if (part.name === name) app.component(`P${name}`, part);
};
const field = (key, tag, more) => `
  <div style="display: grid; gap: 4px">
    <label id="${key}-label" for="${key}">{{ f.${key}.label }}{{ f.${key}.required ? ' *' : '' }}</label>
    <${tag} ${more.includes('model-value') ? '' : `v-model="s.${key}"`} :disabled="f.${key}.disabled" :invalid="f.${key}.invalid" ${more} />
    <p-message v-if="f.${key}.error" severity="error" size="small" variant="simple">{{ f.${key}.error }}</p-message>
  </div>`;
const choice = (key, tag, more) =>
  field(key, tag, `:options="f.${key}.options" aria-labelledby="${key}-label" ${more}`);
const days = new Map();
const dateOf = (day) => days.get(day) ?? days.set(day, day ? new Date(`${day}T00:00`) : null).get(day);
const dayOf = (date) => (date instanceof Date ? date.toLocaleDateString('sv') : '');

mount(
  plugin,
  `
<div class="page" style="font-family: sans-serif">
  ${field('name', 'p-input-text', 'id="name"')}
  ${field('quantity', 'p-input-number', 'input-id="quantity"')}
  ${choice('country', 'p-select', 'label-id="country" placeholder="Select a Country"')}
  ${choice('city', 'p-select', 'label-id="city" filter placeholder="Select a City"')}
  ${choice('toppings', 'p-multi-select', 'input-id="toppings" display="chip" placeholder="Select Toppings"')}
  <div><p-checkbox v-model="s.terms" input-id="terms" binary :disabled="f.terms.disabled" /> <label for="terms">{{ f.terms.label }}</label></div>
  <div><p-toggle-switch v-model="s.newsletter" input-id="news" :disabled="f.newsletter.disabled" /> <label for="news">{{ f.newsletter.label }}</label></div>
  <fieldset>
    <legend>{{ f.delivery.label }}</legend>
    <div v-for="(o, at) in f.delivery.options">
      <p-radio-button v-model="s.delivery" :input-id="'way' + at" name="delivery" :value="o" :disabled="f.delivery.disabled" /> <label :for="'way' + at">{{ o }}</label>
    </div>
  </fieldset>
  ${field('volume', 'p-slider', ':step="5" aria-labelledby="volume-label" style="margin-top: 12px"')}
  ${field('arrival', 'p-date-picker', 'input-id="arrival" show-icon date-format="yy-mm-dd" :model-value="dateOf(s.arrival)" @update:model-value="s.arrival = dayOf($event)"')}
  <p-tabs v-model:value="s.tab">
    <p-tab-list><p-tab v-for="t in TABS" :value="t.title">{{ t.title }}</p-tab></p-tab-list>
    <p-tab-panels><p-tab-panel v-for="t in TABS" :value="t.title">{{ t.text }}</p-tab-panel></p-tab-panels>
  </p-tabs>
  <p-accordion v-model:value="s.sections" multiple>
    <p-accordion-panel v-for="t in SECTIONS" :value="t.title">
      <p-accordion-header>{{ t.title }}</p-accordion-header><p-accordion-content>{{ t.text }}</p-accordion-content>
    </p-accordion-panel>
  </p-accordion>
  <p-button :label="f.dialog.label" :disabled="f.dialog.disabled" @click="s.dialog = true" />
  <p-dialog v-model:visible="s.dialog" modal :header="DIALOG.title">
    <p>{{ DIALOG.text }}</p><p-button :label="DIALOG.close" @click="s.dialog = false" />
  </p-dialog>
  <p-button :label="f.command.label" aria-haspopup="true" aria-controls="commands" @click="$refs.menu.toggle($event)" />
  <p-menu ref="menu" id="commands" popup :model="COMMANDS.map((label) => ({ label, command: () => f.command.set(label) }))" />
  <p-data-table :value="s.rows" data-key="product" size="small">
    <p-column field="product" header="Product" /><p-column field="stock" header="Stock" />
    <p-column header="Status"><template #body="{ data }"><p-tag :value="data.status" /></template></p-column>
    <p-column><template #body="{ data }"><p-button size="small" label="Remove" @click="f.rows.remove(data)" /></template></p-column>
  </p-data-table>
</div>`,
  { data: { dateOf, dayOf } },
);
