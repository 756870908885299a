import '@mdi/font/css/materialdesignicons.css';
import 'buefy/dist/css/buefy.css';
import Buefy from 'buefy';
import { reactive } from 'vue';
import { toggled, toNumber } from './shared/form.js';
import { mount } from './shared/vue.js';

const field = (key, control) => `
  <b-field :label="f.${key}.label + (f.${key}.required ? ' *' : '')" :message="f.${key}.error" :type="f.${key}.invalid ? 'is-danger' : undefined">
    ${control.replace(/^<[\w-]+/, `$& :disabled="f.${key}.disabled"`)}
  </b-field>`;
const typed = reactive({ city: window.given.state.city ?? '', toppings: '' });
const matching = (options, text) => options.filter((o) => o.toLowerCase().includes(text.toLowerCase()));
const days = new Map();
const dateOf = (day) => days.get(day) ?? days.set(day, day ? new Date(`${day}T00:00`) : null).get(day);
const dayOf = (date) => date?.toLocaleDateString('sv') ?? '';

mount(
  Buefy,
  `
<div class="page">
  ${field('name', '<b-input v-model="s.name" />')}
  ${field('quantity', '<b-numberinput :model-value="s.quantity" @update:model-value="s.quantity = toNumber($event ?? null)" />')}
  ${field('country', '<b-select v-model="s.country" placeholder="Select a country" expanded><option v-for="o in f.country.options" :value="o">{{ o }}</option></b-select>')}
  ${field('city', '<b-autocomplete v-model="typed.city" :data="matching(f.city.options, typed.city)" placeholder="e.g. Paris" open-on-focus @select="s.city = $event" />')}
  ${field('toppings', '<b-taginput v-model="s.toppings" :data="matching(f.toppings.options, typed.toppings)" autocomplete open-on-focus placeholder="Add a topping" @typing="typed.toppings = $event" />')}
  <b-field><b-checkbox v-model="s.terms" :disabled="f.terms.disabled">{{ f.terms.label }}</b-checkbox></b-field>
  <b-field><b-switch v-model="s.newsletter" :disabled="f.newsletter.disabled">{{ f.newsletter.label }}</b-switch></b-field>
  <b-field :label="f.delivery.label">
    <b-radio v-for="o in f.delivery.options" v-model="s.delivery" name="delivery" :native-value="o" :disabled="f.delivery.disabled">{{ o }}</b-radio>
  </b-field>
  ${field('volume', '<b-slider v-model="s.volume" :step="5" />')}
  ${field('arrival', '<b-datepicker locale="en-CA" icon="calendar-today" :model-value="dateOf(s.arrival)" @update:model-value="s.arrival = dayOf($event)" />')}
  <b-tabs v-model="s.tab"><b-tab-item v-for="t in TABS" :label="t.title" :value="t.title">{{ t.text }}</b-tab-item></b-tabs>
  <div>
    <b-collapse v-for="t in SECTIONS" class="card" animation="slide" :aria-id="t.title" :model-value="s.sections.includes(t.title)"
      @update:model-value="s.sections = toggled(s.sections, t.title)">
      <template #trigger="{ open }">
        <div class="card-header" role="button" :aria-controls="t.title" :aria-expanded="open">
          <p class="card-header-title">{{ t.title }}</p><a class="card-header-icon"><b-icon :icon="open ? 'menu-up' : 'menu-down'" /></a>
        </div>
      </template>
      <div class="card-content">{{ t.text }}</div>
    </b-collapse>
  </div>
  <b-button :label="f.dialog.label" :disabled="f.dialog.disabled" @click="s.dialog = true" />
  <b-modal v-model="s.dialog" has-modal-card trap-focus aria-role="dialog" aria-modal>
    <div class="modal-card">
      <header class="modal-card-head"><p class="modal-card-title">{{ DIALOG.title }}</p></header>
      <section class="modal-card-body">{{ DIALOG.text }}</section>
      <footer class="modal-card-foot"><b-button :label="DIALOG.close" @click="s.dialog = false" /></footer>
    </div>
  </b-modal>
  <b-dropdown aria-role="list">
    <template #trigger><b-button :label="f.command.label" icon-right="menu-down" /></template>
    <b-dropdown-item v-for="c in COMMANDS" aria-role="listitem" @click="f.command.set(c)">{{ c }}</b-dropdown-item>
  </b-dropdown>
  <b-table :data="s.rows" narrowed custom-row-key="product">
    <b-table-column label="Product" v-slot="{ row }">{{ row.product }}</b-table-column>
    <b-table-column label="Stock" v-slot="{ row }">{{ row.stock }}</b-table-column>
    <b-table-column label="Status" v-slot="{ row }"><b-tag>{{ row.status }}</b-tag></b-table-column>
    <b-table-column v-slot="{ row }"><b-button size="is-small" label="Remove" @click="f.rows.remove(row)" /></b-table-column>
  </b-table>
</div>`,
  { data: { typed, matching, dateOf, dayOf, toggled, toNumber } },
);
