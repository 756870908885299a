import ElementPlus, { ElMessage, ElMessageBox } from 'element-plus';
import 'element-plus/dist/index.css';
import { computed, createApp, reactive, ref } from 'vue';
import { createRouter, createWebHistory } from 'vue-router';
import { api } from './api.js';

function useList(name) {
  const items = ref();
  const load = async () => {
    items.value = await api(name);
  };
  void load();
  return [items, load];
}

const Products = {
  setup() {
    const [products, load] = useList('products');
    const state = reactive({ search: '', lowOnly: false, editing: false, draft: {}, viewing: false, viewed: {} });
    const form = ref();
    const shown = computed(() =>
      products.value?.filter(
        ({ name, stock }) => name.toLowerCase().includes(state.search.toLowerCase()) && (!state.lowOnly || stock < 5),
      ),
    );
    const change = async (method, product, message) => {
      await api(product.id ? `products/${product.id}` : 'products', method, product);
      state.editing = false;
      await load();
      ElMessage.success(message);
    };
    const commands = {
      edit: (product) => Object.assign(state, { editing: true, draft: { ...product } }),
      view: (product) => Object.assign(state, { viewing: true, viewed: product }),
      restock: (product) => change('PUT', { ...product, stock: product.stock + 10 }, 'Stock added'),
      remove: (product) =>
        ElMessageBox.confirm(`Remove ${product.name} from the range?`, 'Please confirm', {
          confirmButtonText: 'Yes, remove',
          cancelButtonText: 'Keep it',
          callback: (choice) => choice === 'confirm' && change('DELETE', product, 'Product removed'),
        }),
    };
    const save = () =>
      form.value.validate((valid) => {
        if (valid) void change(state.draft.id ? 'PUT' : 'POST', state.draft, 'Product saved');
      });
    return { state, form, shown, commands, save };
  },
  template: `
    <h1>Products</h1>
    <el-space>
      <el-input v-model="state.search" aria-label="Search" placeholder="Search" />
      <el-checkbox v-model="state.lowOnly">Low stock only</el-checkbox>
      <el-button type="primary" @click="commands.edit({ name: '', category: 'Office', stock: 0 })">Add product</el-button>
    </el-space>
    <el-table v-loading="!shown" :data="shown" empty-text="No products match">
      <el-table-column prop="name" label="Name" />
      <el-table-column prop="category" label="Category" />
      <el-table-column prop="stock" label="Stock" sortable />
      <el-table-column label="Actions" v-slot="{ row }">
        <el-button size="small" @click="commands.view(row)">View</el-button>
        <el-dropdown trigger="click" @command="(name) => commands[name](row)">
          <el-button size="small">More</el-button>
          <template #dropdown>
            <el-dropdown-menu>
              <el-dropdown-item command="edit">Edit</el-dropdown-item>
              <el-dropdown-item command="restock">Restock</el-dropdown-item>
              <el-dropdown-item command="remove">Remove</el-dropdown-item>
            </el-dropdown-menu>
          </template>
        </el-dropdown>
      </el-table-column>
    </el-table>
    <el-dialog v-model="state.editing" title="Product" width="500" destroy-on-close>
      <el-form ref="form" :model="state.draft" label-width="100">
        <el-form-item label="Name" prop="name" :rules="{ required: true, message: 'A name is required' }">
          <el-input v-model="state.draft.name" />
        </el-form-item>
        <el-form-item label="Category">
          <el-select v-model="state.draft.category">
            <el-option v-for="name in ['Office', 'Lighting', 'Storage']" :key="name" :value="name" />
          </el-select>
        </el-form-item>
        <el-form-item label="Quantity"><el-input-number v-model="state.draft.stock" :min="0" /></el-form-item>
      </el-form>
      <template #footer>
        <el-button @click="state.editing = false">Cancel</el-button>
        <el-button type="primary" @click="save">Save</el-button>
      </template>
    </el-dialog>
    <el-drawer v-model="state.viewing" :title="state.viewed.name">
      <p>{{ state.viewed.stock }} left on shelf {{ state.viewed.shelf }}</p>
      <el-button @click="state.viewing = false">Done</el-button>
    </el-drawer>`,
};

const Orders = {
  setup() {
    const [orders, load] = useList('orders');
    const status = ref('Waiting');
    const ship = async (order) => {
      await api(`orders/${order.id}`, 'PUT', { ...order, status: 'Shipped' });
      await load();
      ElMessage.success('Order shipped');
    };
    return { orders, status, ship };
  },
  template: `
    <h1>Orders</h1>
    <el-tabs v-model="status">
      <el-tab-pane v-for="name in ['Waiting', 'Shipped']" :key="name" :label="name" :name="name" />
    </el-tabs>
    <el-table v-loading="!orders" :data="orders?.filter((order) => order.status === status)">
      <el-table-column prop="number" label="Number" />
      <el-table-column prop="customer" label="Customer" />
      <el-table-column label="Actions" v-slot="{ row }">
        <el-popconfirm v-if="row.status === 'Waiting'" title="Ship it now?" @confirm="ship(row)">
          <template #reference><el-button size="small">Ship</el-button></template>
        </el-popconfirm>
      </el-table-column>
    </el-table>`,
};

const Settings = {
  setup() {
    const [settings] = useList('settings');
    const save = () => api('settings/1', 'PUT', settings.value[0]).then(() => ElMessage.success('Settings saved'));
    return { settings, save };
  },
  template: `
    <h1>Settings</h1>
    <el-form v-if="settings" label-width="140">
      <el-form-item label="Warehouse"><el-input v-model="settings[0].warehouse" /></el-form-item>
      <el-form-item label="Delivery">
        <el-radio-group v-model="settings[0].delivery">
          <el-radio value="Standard">Standard</el-radio>
          <el-radio value="Express">Express</el-radio>
        </el-radio-group>
      </el-form-item>
      <el-collapse>
        <el-collapse-item title="Opening hours">Deliveries are taken from 8 to 16</el-collapse-item>
      </el-collapse>
      <el-button type="primary" @click="save">Save</el-button>
    </el-form>
    <el-skeleton v-else animated />`,
};

const routes = [
  { path: '/', component: Products },
  { path: '/orders', component: Orders },
  { path: '/settings', component: Settings },
];
createApp({
  template: `
    <el-menu mode="horizontal" router :default-active="$route.path">
      <el-menu-item index="/">Products</el-menu-item>
      <el-menu-item index="/orders">Orders</el-menu-item>
      <el-menu-item index="/settings">Settings</el-menu-item>
    </el-menu>
    <el-main><router-view /></el-main>`,
})
  .use(ElementPlus)
  .use(createRouter({ history: createWebHistory(), routes }))
  .mount('#app');
