import { createElement, useReducer } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { fieldsOf, ready } from './form.js';

export * from './form.js';

export function mount(Form, traits) {
  function App() {
    const [, redraw] = useReducer((count) => count + 1, 0);
    return createElement(Form, fieldsOf(window.given.state, redraw));
  }
  flushSync(() => createRoot(document.getElementById('app')).render(createElement(App)));
  ready(traits);
}
