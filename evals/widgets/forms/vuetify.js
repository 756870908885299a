import 'vuetify/dist/vuetify.min.css';
import { createVuetify } from 'vuetify';
import * as components from 'vuetify/components';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';
import { mount } from './shared/vue.js';

const field = (key, tag, more = '', content = '') => `
  <${tag} v-model="s.${key}" :label="f.${key}.label + (f.${key}.required ? '*' : '')" :disabled="f.${key}.disabled"
    :error-messages="f.${key}.error" ${more}>${content}</${tag}>`;
const headers = [
  ...['Product', 'Stock', 'Status'].map((title) => ({ title, key: title.toLowerCase() })),
  { key: 'remove', sortable: false },
];

mount(
  createVuetify({ components, icons: { aliases, sets: { mdi } } }),
  `
<v-app><div class="page">
  ${field('name', 'v-text-field')}
  ${field('quantity', 'v-number-input')}
  ${field('country', 'v-select', ':items="f.country.options"')}
  ${field('city', 'v-autocomplete', ':items="f.city.options"')}
  ${field('toppings', 'v-select', ':items="f.toppings.options" multiple chips')}
  ${field('terms', 'v-checkbox')}
  ${field('newsletter', 'v-switch')}
  ${field('delivery', 'v-radio-group', 'inline', '<v-radio v-for="o in f.delivery.options" :label="o" :value="o" />')}
  ${field('volume', 'v-slider', ':step="5"')}
  ${field('arrival', 'v-text-field', 'type="date"')}
  <div>
    <v-tabs v-model="s.tab"><v-tab v-for="t in TABS" :value="t.title">{{ t.title }}</v-tab></v-tabs>
    <v-tabs-window v-model="s.tab"><v-tabs-window-item v-for="t in TABS" :value="t.title">{{ t.text }}</v-tabs-window-item></v-tabs-window>
  </div>
  <v-expansion-panels v-model="s.sections" multiple><v-expansion-panel v-for="t in SECTIONS" :value="t.title" :title="t.title" :text="t.text" /></v-expansion-panels>
  <v-btn :disabled="f.dialog.disabled" @click="s.dialog = true">{{ f.dialog.label }}</v-btn>
  <v-dialog v-model="s.dialog" width="auto">
    <v-card :title="DIALOG.title" :text="DIALOG.text"><template #actions><v-btn :text="DIALOG.close" @click="s.dialog = false" /></template></v-card>
  </v-dialog>
  <v-menu>
    <template #activator="{ props }"><v-btn v-bind="props">{{ f.command.label }}</v-btn></template>
    <v-list><v-list-item v-for="c in COMMANDS" :title="c" @click="s.command = c" /></v-list>
  </v-menu>
  <v-data-table :headers="headers" :items="s.rows" item-value="product" hide-default-footer>
    <template #item.remove="{ item }"><v-btn @click="f.rows.remove(item)">Remove</v-btn></template>
  </v-data-table>
</div></v-app>`,
  { data: { headers } },
);
