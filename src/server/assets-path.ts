/** With .css or .js, the address of the styles and script of the view and of the sign-in page. */
export const ASSETS = '/assets/view';
