import 'quasar/dist/quasar.prod.css';
import * as Q from 'quasar';
import iconSet from 'quasar/icon-set/svg-material-icons.js';
import { ref } from 'vue';
import { mount } from './shared/vue.js';

const components = Object.fromEntries(Object.entries(Q).filter(([name]) => /^Q[A-Z]/.test(name)));
const plugin = (app) => app.use(Q.Quasar, { components, iconSet, directives: { ClosePopup: Q.ClosePopup } });

const field = (key, tag, more = '') => `
  <${tag} :model-value="s.${key}" :label="f.${key}.label + (f.${key}.required ? ' *' : '')" :disable="f.${key}.disabled"
    :error="f.${key}.invalid" :error-message="f.${key}.error" ${more.includes('@update') ? '' : `@update:model-value="f.${key}.set"`} ${more} />`;
const search = ref('');
const filter = (text, update) =>
  update(() => {
    search.value = text.toLowerCase();
  });
const columns = ['Product', 'Stock', 'Status', ''].map((label) => ({
  label,
  name: label || 'remove',
  field: label.toLowerCase(),
}));

mount(
  plugin,
  `
<div class="page">
  ${field('name', 'q-input')}
  ${field('quantity', 'q-input', `type="number" @update:model-value="s.quantity = $event === '' ? null : Number($event)"`)}
  ${field('country', 'q-select', ':options="f.country.options"')}
  ${field('city', 'q-select', 'use-input input-debounce="0" @filter="filter" :options="f.city.options.filter((o) => o.toLowerCase().includes(search))"')}
  ${field('toppings', 'q-select', ':options="f.toppings.options" multiple use-chips')}
  <q-checkbox v-model="s.terms" :label="f.terms.label" :disable="f.terms.disabled" />
  <q-toggle v-model="s.newsletter" :label="f.newsletter.label" :disable="f.newsletter.disabled" />
  <div>
    <div>{{ f.delivery.label }}</div>
    <q-option-group inline v-model="s.delivery" :disable="f.delivery.disabled" :options="f.delivery.options.map((o) => ({ label: o, value: o }))" />
  </div>
  <div><div>{{ f.volume.label }}</div><q-slider v-model="s.volume" :step="5" :disable="f.volume.disabled" /></div>
  ${field('arrival', 'q-input', 'type="date" stack-label')}
  <div>
    <q-tabs v-model="s.tab"><q-tab v-for="t in TABS" :name="t.title" :label="t.title" /></q-tabs>
    <q-tab-panels v-model="s.tab" animated><q-tab-panel v-for="t in TABS" :name="t.title">{{ t.text }}</q-tab-panel></q-tab-panels>
  </div>
  <q-list>
    <q-expansion-item v-for="t in SECTIONS" :label="t.title" :model-value="s.sections.includes(t.title)"
      @update:model-value="s.sections = s.sections.filter((open) => open !== t.title).concat($event ? t.title : [])">{{ t.text }}</q-expansion-item>
  </q-list>
  <q-btn :label="f.dialog.label" :disable="f.dialog.disabled" @click="s.dialog = true" />
  <q-dialog v-model="s.dialog">
    <q-card>
      <q-card-section class="text-h6">{{ DIALOG.title }}</q-card-section><q-card-section>{{ DIALOG.text }}</q-card-section>
      <q-card-actions><q-btn flat :label="DIALOG.close" v-close-popup /></q-card-actions>
    </q-card>
  </q-dialog>
  <q-btn-dropdown :label="f.command.label">
    <q-list><q-item v-for="c in COMMANDS" clickable v-close-popup @click="s.command = c"><q-item-section>{{ c }}</q-item-section></q-item></q-list>
  </q-btn-dropdown>
  <q-table dense :rows="s.rows" :columns="columns" row-key="product" :pagination="{ rowsPerPage: 0 }" hide-pagination>
    <template #body-cell-remove="cell"><q-td><q-btn label="Remove" @click="f.rows.remove(cell.row)" /></q-td></template>
  </q-table>
</div>`,
  { data: { search, filter, columns } },
);
