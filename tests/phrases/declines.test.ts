import { expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';

const DECLINED = `Log in as admin with password secret
Add a product called "Clips" priced at 2.40
Get rid of the oldest message and go back to the inbox
Do not click Save
Never press Delete
Click Save unless it is disabled
Click Save or Cancel
Click Delete and confirm
Click "Save" quickly
Click "Save
Click it
Click any product
If "Sale" is shown, click "Buy"
If "OK" is shown, click "OK" and click "Next"
When "A" is shown, click "B"
In the dialog, click Edit and click Save
Enter a valid email in Email
Enter invalid credentials in the Login field
Enter your password in Password
Enter account 42 in the Account field
Enter 300 characters in Notes
Enter today's date in Date
Enter Note = run_<timestamp>
Fill in Code = 01, Date = today
Clear the Name field leaving it blank
Open the login page
Go to /a and log in as admin
Check the balance
Observe whether the Edit button is present
An error message is shown
No error is shown
The login form is not shown
Sign-on screen is displayed
Orders are shown
Menu items 11, 12, and 13 are NOT visible
User is redirected to the Main Menu page
The order is created
The order is not created
Payment is NOT processed
The status is not paid
The cart is empty
Session is cleared
Confirmation box does not appear
The Alerts toggle is enabled
The Name field is available
The header is "Orders"
Confirm Password field is empty
The page does not show "A" and "B"
The page shows "A" or "B"
"A" or "B" is not shown
"A" is not hidden
The page does not show Oak Desk for Bob
Oak Desk is not shown when logged out
The page does not show "A" except in the footer
There is no Edit button for any order
The page shows "A" twice
The page shows only "A"
The page shows "A" and more
The balance is $5 after paying
Not every row contains "Paid"
Every row does not contain "Paid"
The Country dropdown contains "France"
The page shows ""
Enter A Valid Email In The Email Field
Enter Invalid Password in the Password field
Enter Username in the Username field
Enter city in the City field
Type [username] into Login
Type text hello in Name
Enter "x" to continue
Select the second option from the Type dropdown
Select Any Option From The Type Dropdown
Set Remember me to checked
Clear the cookies
Press Enter to submit
Check Welcome displayed
THE ORDER IS NOT CREATED
The Save button is not Active
The Name field does not contain spaces
I should not see "A" and "B" displayed
Verify "A" & "B" are not displayed
"Error" is not shown within 5 seconds
The Edit button and the Delete button in the "Lamp" row are disabled
It contains "Lamp"
Check the "Published" radio button for "Yes"
Enter "admin" as "Username"
I should see 3 options
The page shows 12 products
Cart icon shows number 3
Verify page no longer appears in side navigation
Upload a "Profile photo"
Leave mandatory fields blank
Leave Required fields blank
I hit the status endpoint
I have turned off notifications
The first row is not "Lamp"
"A" and "B" are not both shown
"A" and "B" are not all enabled
All requests to /api/orders are sent with status 200
Any request to /api/orders returns 200
The Stock of the second "Lamp" is 5
Check the text "Saved"
Replace the value 5 with 503
Click the element with test id "pay" if the element with test id "ad" is shown
The status wouldn't be Paid
The email does not contain "A" or "B"
Wait 9999 seconds`.split('\n');

test.each([...DECLINED, '', ' . ', 'Click Save\nand more'])('declines: %s', (line) => {
  expect(parsePhrase(line, 'step')).toBeUndefined();
  expect(parsePhrase(line, 'expect')).toBeUndefined();
});

test('declines a line that is too long, or can be read in too many ways', () => {
  expect(parsePhrase(`Click "${'a'.repeat(2000)}"`, 'step')).toBeUndefined();
  expect(parsePhrase(`Type ${'A in B and '.repeat(28)}"`, 'step')).toBeUndefined();
  expect(parsePhrase(`${'A is B, '.repeat(29)}"`, 'step')).toBeUndefined();
  expect(parsePhrase("'{{".repeat(600), 'step')).toBeUndefined();
});
