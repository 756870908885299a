import 'element-plus/dist/index.css';
import ElementPlus from 'element-plus';
import { mount } from './shared/vue.js';

const field = (key, tag, more = '', content = '') => `
  <el-form-item :label="f.${key}.label" :required="f.${key}.required" :error="f.${key}.error">
    <${tag} v-model="s.${key}" :disabled="f.${key}.disabled" :validate-event="false" ${more}>${content}</${tag}>
  </el-form-item>`;
const select = (key, more) =>
  field(key, 'el-select', more, `<el-option v-for="o in f.${key}.options" :label="o" :value="o" />`);

mount(
  ElementPlus,
  `
<el-form class="page" label-position="top" :model="s">
  ${field('name', 'el-input')}
  ${field('quantity', 'el-input-number')}
  ${select('country')}
  ${select('city', 'filterable')}
  ${select('toppings', 'multiple')}
  <el-checkbox v-model="s.terms" :label="f.terms.label" :disabled="f.terms.disabled" />
  ${field('newsletter', 'el-switch')}
  ${field('delivery', 'el-radio-group', '', '<el-radio v-for="o in f.delivery.options" :value="o">{{ o }}</el-radio>')}
  ${field('volume', 'el-slider', ':step="5"')}
  ${field('arrival', 'el-date-picker', 'value-format="YYYY-MM-DD"')}
  <el-tabs v-model="s.tab"><el-tab-pane v-for="t in TABS" :label="t.title" :name="t.title">{{ t.text }}</el-tab-pane></el-tabs>
  <el-collapse v-model="s.sections"><el-collapse-item v-for="t in SECTIONS" :title="t.title" :name="t.title">{{ t.text }}</el-collapse-item></el-collapse>
  <el-button :disabled="f.dialog.disabled" @click="s.dialog = true">{{ f.dialog.label }}</el-button>
  <el-dialog v-model="s.dialog" :title="DIALOG.title">
    {{ DIALOG.text }}<template #footer><el-button @click="s.dialog = false">{{ DIALOG.close }}</el-button></template>
  </el-dialog>
  <el-dropdown trigger="click" @command="f.command.set">
    <el-button>{{ f.command.label }}</el-button>
    <template #dropdown><el-dropdown-menu><el-dropdown-item v-for="c in COMMANDS" :command="c">{{ c }}</el-dropdown-item></el-dropdown-menu></template>
  </el-dropdown>
  <el-table :data="s.rows">
    <el-table-column prop="product" label="Product" /><el-table-column prop="stock" label="Stock" /><el-table-column prop="status" label="Status" />
    <el-table-column width="120"><template #default="{ row }"><el-button @click="f.rows.remove(row)">Remove</el-button></template></el-table-column>
  </el-table>
</el-form>`,
);
