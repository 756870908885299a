const REACT = ['react@18.3.1', 'react-dom@18.3.1'];
const EMOTION = ['@emotion/react@11.14.0', '@emotion/styled@11.14.1'];
const VUE = ['vue@3.5.48'];
const VAADIN = `button checkbox combo-box date-picker details dialog grid integer-field menu-bar multi-select-combo-box
  radio-group select tabs tabsheet text-field`;

/** The packages that each form in `forms/` is built from. */
export const LIBRARIES: Record<string, string[]> = {
  bootstrap: [...REACT, 'react-bootstrap@2.10.10', 'bootstrap@5.3.9'],
  shoelace: ['@shoelace-style/shoelace@2.20.1'],
  mui: [...REACT, ...EMOTION, '@mui/material@6.5.0'],
  antd: [...REACT, 'antd@5.29.3'],
  mantine: [...REACT, '@mantine/core@7.17.8', '@mantine/hooks@7.17.8'],
  radix: [...REACT, '@radix-ui/themes@3.3.0'],
  'react-aria': [...REACT, 'react-aria-components@1.23.0'],
  primereact: [...REACT, 'primereact@10.9.9'],
  'element-plus': [...VUE, 'element-plus@2.14.9'],
  vuetify: [...VUE, 'vuetify@3.13.8'],
  chakra: [...REACT, '@emotion/react@11.14.0', '@chakra-ui/react@3.38.0'],
  quasar: [...VUE, 'quasar@2.36.0', '@quasar/extras@1.16.17'],
  blueprint: [...REACT, '@blueprintjs/core@5.19.1', '@blueprintjs/select@5.3.21'],
  fluent: [...REACT, '@fluentui/react-components@9.75.3'],
  naive: [...VUE, 'naive-ui@2.45.3'],
  carbon: [...REACT, 'react-is@18.3.1', '@carbon/react@1.117.0', '@carbon/styles@1.121.0'],
  semi: [...REACT, '@douyinfe/semi-ui@2.105.2'],
  arco: [...REACT, '@arco-design/web-react@2.66.16'],
  rsuite: [...REACT, 'rsuite@6.2.4'],
  patternfly: [...REACT, '@patternfly/react-core@6.7.0', '@patternfly/react-table@6.7.0'],
  'base-ui': [...REACT, '@base-ui/react@1.9.0'],
  'material-web': ['@material/web@2.5.0'],
  primevue: [...VUE, 'primevue@4.5.5', '@primeuix/themes@1.2.5'],
  cloudscape: [...REACT, '@cloudscape-design/components@3.0.1383', '@cloudscape-design/global-styles@1.0.67'],
  headless: [...REACT, '@headlessui/react@2.2.10'],
  semantic: [...REACT, 'semantic-ui-react@2.1.5', 'semantic-ui-css@2.5.0'],
  tdesign: [...REACT, 'tdesign-react@1.18.2'],
  buefy: [...VUE, 'buefy@3.1.0', '@mdi/font@7.4.47'],
  grommet: [...REACT, 'grommet@2.57.0', 'styled-components@6.7.0'],
  polaris: [...REACT, '@shopify/polaris@13.9.5'],
  vaadin: VAADIN.split(/\s+/).map((part) => `@vaadin/${part}@24.10.6`),
};
