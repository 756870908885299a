import { computed, createApp, reactive } from 'vue';
import { fieldsOf, ready } from './form.js';

/** In the template, `s` is the state and `f` its fields. */
export function mount(plugin, template, { data, ...traits } = {}) {
  const s = reactive(window.given.state);
  const setup = () => ({ s, f: computed(() => fieldsOf(s)), ...window.given.content, ...data });
  createApp({ template, setup }).use(plugin).mount('#app');
  ready(traits);
}
