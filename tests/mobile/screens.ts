const escaped = (value) => String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const element = (name, attributes, children) =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join('')}>${children.join('')}</${name}>`;

/** An element of UiAutomator2's page source, as wide as the screen, from `top` to `bottom`. */
export function view(kind, [top, bottom], { id, tag, ...attributes } = {}, ...children) {
  const name = kind.includes('.') ? kind : `android.widget.${kind}`;
  const own = {
    class: name,
    package: 'com.example.shop',
    text: '',
    enabled: true,
    displayed: true,
    bounds: `[0,${top}][200,${bottom}]`,
  };
  return element(
    tag ?? name,
    { ...own, ...(id && { 'resource-id': `com.example.shop:id/${id}` }), ...attributes },
    children,
  );
}
export const android = (...children) =>
  `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n<hierarchy rotation="0">${view('FrameLayout', [0, 400], {}, ...children)}</hierarchy>`;

export function xcui(type, [top, bottom], attributes = {}, ...children) {
  const name = `XCUIElementType${type}`;
  const box = { x: 0, y: top, width: 200, height: bottom - top };
  return element(name, { type: name, enabled: true, visible: true, ...box, ...attributes }, children);
}
export const ios = (...children) =>
  `<AppiumAUT>${xcui('Application', [0, 400], { name: 'Shop', label: 'Shop' }, xcui('Window', [0, 400], {}, ...children))}</AppiumAUT>`;
export const label = (text, place, more = {}) =>
  xcui('StaticText', place, { name: text, label: text, value: text, ...more });
