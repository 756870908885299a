/** @jsxImportSource preact */
import { render } from 'preact';
import { Editor } from './editor.tsx';
import { Settings } from './settings.tsx';
import { Wizard } from './wizard.tsx';

const place = document.getElementById('client');
if (place) {
  const { page, json = '{}' } = place.dataset;
  const Page = page === 'editor' ? Editor : page === 'wizard' ? Wizard : Settings;
  render(<Page data={JSON.parse(json)} />, place);
}
