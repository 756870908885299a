/** The editor, the wizard and Settings. */
export const FORM_STYLES = `
button:disabled { color: var(--muted); cursor: default; opacity: .55; border-color: var(--edge); }
button.primary:disabled { color: var(--card); }
button.icon { width: 30px; height: 30px; padding: 0; color: var(--muted); background: none; border-color: transparent; }
button.icon:hover:enabled { color: var(--text); border-color: var(--edge); }
button.icon:disabled { opacity: .3; }
button.link, button.add { padding: 2px 0; color: var(--link); background: none; border: 0; }
button.link { text-decoration: underline; }
button.add { font-size: 14px; font-weight: 600; }
button.add + button.add { margin-left: 16px; color: var(--red); }
.order { white-space: nowrap; }
td.order { width: 1%; padding: 0 8px 0 0; }
.tabs { align-items: baseline; }
.tabs button { padding: 6px 2px; color: var(--muted); background: none; border: 0; border-bottom: 2px solid transparent; border-radius: 0; }
.tabs button[aria-pressed="true"] { font-weight: 600; color: var(--text); border-color: var(--link); }
.toolbar { gap: 6px; margin-bottom: 12px; }
.toolbar :is(button, select) { padding: 3px 10px; font-size: 13px; }
.toolbar [aria-pressed="true"] { color: var(--card); background: var(--link); border-color: var(--link); }
.marks { list-style: none; white-space: normal; }
.marks a { text-decoration: underline; }
.hint { display: block; font-size: 13px; color: var(--tone); }
.hint::before { content: var(--sign) " " / ""; }
.hint a { text-decoration: underline; }
.columns-of { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr)); gap: 0 14px; }
.card.columns-of { padding-bottom: 4px; }
.field { margin-bottom: 14px; }
.form .field label { margin-bottom: 4px; }
.field :is(input, textarea) { width: 100%; background: var(--page); }
.pair { display: flex; align-items: flex-end; gap: 8px; }
.pair > :not(button) { flex: 1; min-width: 0; }
.pair > button { margin-bottom: 14px; }
[aria-invalid="true"] { border-color: var(--red); box-shadow: 0 0 0 1px var(--red); }

.suite-form { display: grid; grid-template-columns: 280px minmax(0, 1fr); align-items: start; gap: 14px; }
.suite-form h2, .wizard h2 { margin: 18px 0 8px; font-size: 15px; }
.suite-form section { margin: 12px 0; }
.suite-form form { margin-bottom: 14px; }
.outline { max-height: 78vh; padding: 8px; overflow: auto; }
.outline button { display: block; width: 100%; padding: 5px 10px; text-align: left; white-space: normal; background: none; border: 0; outline-offset: -2px; }
.outline > button { font-weight: 600; }
.outline button:hover { background: var(--page); }
.outline button[aria-current] { background: color-mix(in srgb, var(--link) 9%, var(--card)); box-shadow: inset 3px 0 var(--link); }
.tests-of { margin: 0 0 8px 12px; }
.more { margin-top: 20px; }
.more summary { margin-bottom: 10px; }
.steps { margin: 0; padding: 0; list-style: none; }
.steps > li { display: flex; align-items: flex-start; gap: 6px; counter-increment: list-item; }
.steps > li::before { content: counter(list-item); min-width: 20px; padding-top: 8px; font-size: 13px; color: var(--muted); }
.steps .order { padding-top: 3px; }
.line-input { position: relative; flex: 1; min-width: 0; }
.form .line-input textarea { display: block; width: 100%; font: inherit; resize: none; field-sizing: content; background: var(--page); }
.about { min-height: 26px; padding: 2px 2px 4px; }
.suggestions { position: absolute; z-index: 2; left: 0; right: 0; padding: 4px; font-size: 14px; box-shadow: 0 6px 20px #0003; }
.suggestions div { padding: 4px 8px; cursor: pointer; border-radius: 6px; }
.suggestions div:hover { background: var(--page); }
.suggestions div[aria-selected="true"] { color: var(--card); background: var(--link); }
.yaml { display: block; width: 100%; padding: 12px; font: 13px/20px var(--mono); }

main:has(.wizard) { max-width: 1600px; }
body:has(.wizard) .top { padding-inline: max(20px, 50% - 780px); }
.wizard { display: grid; grid-template-columns: minmax(0, 1fr) 380px; align-items: start; gap: 16px; }
.wizard .toolbar.heading { margin: 0 0 8px; }
.wizard .toolbar h2 { margin: 0; }
.next-step { display: flex; align-items: flex-start; gap: 6px; }
.stage { position: sticky; z-index: 3; top: 8px; }
.screen-frame { position: relative; margin-bottom: 4px; }
button.screen { position: relative; display: block; width: 100%; min-height: 120px; padding: 0; overflow: hidden; cursor: crosshair; background: var(--edge); border: 0; box-shadow: 0 0 0 1px var(--edge), 0 2px 10px #0002; }
button.screen[aria-busy="true"] { cursor: progress; }
.screen img { display: block; width: 100%; }
.pointer { position: absolute; display: none; width: 16px; height: 16px; translate: -50% -50%; border: 3px solid #2457d6; border-radius: 50%; box-shadow: 0 0 0 2px #fff; }
.screen:is(:focus-visible, .pointing, [aria-busy="true"]:focus) .pointer { display: block; }
.offer { position: absolute; left: clamp(0px, var(--left) - 40px, 100% - 360px); top: calc(var(--top) + 16px); width: min(360px, 100%); padding: 12px; box-shadow: 0 6px 24px #0004; }
.offer form { display: flex; align-items: flex-end; gap: 8px; margin-bottom: 4px; }
.offer form label { flex: 1; margin: 0; }
.choices { display: grid; gap: 4px; max-height: 260px; margin: 6px 0; overflow: auto; }
.choices button { font-size: 14px; text-align: left; white-space: normal; outline-offset: -2px; }
.kept { margin: 0 0 10px; padding-left: 26px; }
.kept li { padding: 3px 0; }
.kept li::marker { font-size: 13px; font-weight: 600; color: var(--green); }
.doing { min-height: 20px; margin-top: 6px; }

.setup { margin-top: 14px; }
.setup > .columns-of { grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); }
.setup fieldset { min-width: 0; margin: 0 0 14px; padding-bottom: 4px; }
.setup legend { float: left; width: 100%; margin-bottom: 10px; padding: 0; font-size: 17px; font-weight: 700; }
.setup legend + * { clear: both; }
.setup fieldset > p { margin-bottom: 12px; }
.save-bar { position: sticky; bottom: 0; padding: 10px 0; background: var(--page); border-top: 1px solid var(--edge); }
html:has(.save-bar) { scroll-padding-bottom: 140px; }

@media (max-width: 900px) {
  .suite-form, .wizard { grid-template-columns: minmax(0, 1fr); }
  .outline { max-height: 30vh; }
  .stage { position: relative; top: 0; }
}
@media (max-width: 520px) {
  .suite-form .steps > li { flex-wrap: wrap; justify-content: flex-end; }
  .suite-form .steps > li > .line-input { flex-basis: 85%; }
  .suite-form .steps .order { padding: 0 0 8px; }
}
`;
