import naive, { NButton, NTag } from 'naive-ui';
import { h } from 'vue';
import { mount } from './shared/vue.js';

const field = (key, tag, more = '', content = '') => `
  <n-form-item :label="f.${key}.label" :required="f.${key}.required" :feedback="f.${key}.error" :validation-status="f.${key}.invalid ? 'error' : undefined">
    <${tag} ${more.includes('v-model') ? '' : `v-model:value="s.${key}"`} :disabled="f.${key}.disabled" ${more}>${content}</${tag}>
  </n-form-item>`;
const select = (key, more = '') =>
  field(key, 'n-select', `:options="f.${key}.options.map((o) => ({ label: o, value: o }))" ${more}`);
const columns = (remove) => [
  { title: 'Product', key: 'product' },
  { title: 'Stock', key: 'stock' },
  { title: 'Status', key: 'status', render: (row) => h(NTag, () => row.status) },
  { key: 'remove', render: (row) => h(NButton, { size: 'small', onClick: () => remove(row) }, () => 'Remove') },
];

mount(
  naive,
  `
<n-form class="page">
  ${field('name', 'n-input')}
  ${field('quantity', 'n-input-number')}
  ${select('country')}
  ${select('city', 'filterable')}
  ${select('toppings', 'multiple')}
  <n-checkbox v-model:checked="s.terms" :label="f.terms.label" :disabled="f.terms.disabled" />
  ${field('newsletter', 'n-switch')}
  ${field('delivery', 'n-radio-group', 'name="delivery"', '<n-radio v-for="o in f.delivery.options" :value="o">{{ o }}</n-radio>')}
  ${field('volume', 'n-slider', ':step="5"')}
  ${field('arrival', 'n-date-picker', 'v-model:formatted-value="s.arrival" value-format="yyyy-MM-dd"')}
  <n-tabs v-model:value="s.tab" type="line"><n-tab-pane v-for="t in TABS" :name="t.title">{{ t.text }}</n-tab-pane></n-tabs>
  <n-collapse v-model:expanded-names="s.sections"><n-collapse-item v-for="t in SECTIONS" :title="t.title" :name="t.title">{{ t.text }}</n-collapse-item></n-collapse>
  <n-button :disabled="f.dialog.disabled" @click="s.dialog = true">{{ f.dialog.label }}</n-button>
  <n-modal v-model:show="s.dialog" preset="dialog" :title="DIALOG.title" :content="DIALOG.text" :negative-text="DIALOG.close" />
  <n-dropdown trigger="click" :options="COMMANDS.map((c) => ({ label: c, key: c }))" @select="f.command.set">
    <n-button>{{ f.command.label }}</n-button>
  </n-dropdown>
  <n-data-table size="small" :data="s.rows" :columns="columns(f.rows.remove)" :row-key="(row) => row.product" />
</n-form>`,
  { data: { columns } },
);
