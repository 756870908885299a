/** Changes of markup and labels. Requests, messages, headings and data are the same in all of them. */
export const REDESIGNS = {
  restructured: 'New wrappers, classes, ids and order; links become buttons and buttons become links.',
  reworded: 'Buttons, links and fields have new labels.',
  'component-library': 'A light theme with ARIA grids made of divs, icons, a side bar and some new labels.',
} as const;

export type RedesignName = keyof typeof REDESIGNS;
export type Design = RedesignName | 'original';

const REWORDED: Record<string, string> = {
  'ENTER=Sign-on': 'Sign in',
  'ENTER=Continue': 'Continue',
  'F3=Signoff': 'Sign out',
  'F7=Backward': 'Previous page',
  'F8=Forward': 'Next page',
  Menu: 'Main menu',
  Cards: 'Credit cards',
  'Bill-Pay': 'Pay a bill',
  Users: 'Manage users',
  Batch: 'Batch jobs',
  Search: 'Find',
  Back: 'Go back',
  Edit: 'Modify',
  Delete: 'Remove',
  'Edit Account': 'Edit this account',
  'Update Account': 'Save account',
  'Back to Accounts': 'All accounts',
  'View Cards': 'Show cards',
  'View Transactions': 'Show transactions',
  'Edit Card': 'Edit card details',
  'Update Card': 'Save card',
  'Add Transaction': 'New transaction',
  'Review Transaction': 'Review',
  'Yes, Submit': 'Submit transaction',
  'No, Go Back': 'Go back',
  'Look Up': 'Look up account',
  'Pay Full Balance': 'Pay balance in full',
  'Yes, Pay Now': 'Pay now',
  'No, Cancel': 'Cancel',
  'Generate Report': 'Create report',
  'Yes, Generate': 'Generate now',
  'Add User': 'New user',
  'Create User': 'Save new user',
  'Update User': 'Save changes',
  'Yes, Delete': 'Delete user',
  'Run Post Transactions': 'Post transactions now',
  'Run Calculate Interest': 'Calculate interest now',
  'User ID': 'Username',
  Password: 'Your password',
  'Please select an option :': 'Option number :',
  'Account ID': 'Account number',
  'Card Number': 'Card no.',
  'Credit Limit': 'Total credit limit',
  'Cash Credit Limit': 'Cash advance limit',
  'Expiration Date': 'Expiry date',
  'Group ID': 'Account group',
  'Embossed Name': 'Name on card',
  'Active Status': 'Card active',
  'Expiration Month': 'Expiry month',
  'Expiration Year': 'Expiry year',
  'Type Code': 'Transaction type code',
  Amount: 'Amount (USD)',
  'Merchant ZIP': 'Merchant postal code',
  'Report Type': 'Type of report',
  'Start Date': 'From date',
  'End Date': 'To date',
  'First Name': 'Given name',
  'Last Name': 'Family name',
  'User Type': 'Role',
};

const LIBRARY_WORDING: Record<string, string> = {
  'ENTER=Sign-on': 'Sign on',
  'ENTER=Continue': 'Continue',
  'F3=Signoff': 'Sign off',
  'F7=Backward': 'Backward',
  'F8=Forward': 'Forward',
  'Bill-Pay': 'Bill pay',
  'Look Up': 'Look up',
  'Update Account': 'Save changes',
  'Update Card': 'Save changes',
  'Yes, Pay Now': 'Confirm payment',
  'No, Cancel': 'Cancel',
  'Embossed Name': 'Embossed name on card',
};

/** A control's label in a design, given its original label. */
export function wording(design: Design, label: string): string {
  if (design === 'reworded') return REWORDED[label] ?? label;
  if (design === 'component-library') return LIBRARY_WORDING[label] ?? label;
  return label;
}

/** A class or id in a design: scrambled as by CSS modules, or prefixed as by a component library. */
export function markupName(design: Design, name: string): string {
  if (design === 'restructured') return `_${Buffer.from(name).reverse().toString('base64url')}`;
  if (design === 'component-library') return `Ui-${name}-root`;
  return name;
}
