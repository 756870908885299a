# Every line is a literal phrase, so this suite needs no model. Set PLAINPROOF_SECRET_PASSWORD=PASSWORD.
name: CardDemo
url: http://localhost:8020
parallel: true
variables: { user: USER0001 }
login: sign on

flows:
  sign on:
    - Type {{user}} into the User ID field
    - Type {{secret.PASSWORD}} into the Password field
    - Press Enter
    - The URL ends with /menu
  describe a purchase:
    - Type 01 into the Type Code field
    - Type 5411 into the Category Code field
    - Type ONLINE into the Source field
    - Type {{amount}} into the Amount field
    - Type "Birthday cake" into the Description field
    - Type 1234567890 into the Merchant ID field
    - Type "Harbor Bakery" into the Merchant Name field
    - Type Chicago into the Merchant City field
    - Type 60601 into the Merchant ZIP field
    - Type 2026-03-14 into the Original Date field
    - Type 2026-03-15 into the Processing Date field
  look up a bill:
    - Go to /billing
    - Type {{account}} into the Account ID field
    - Click "Look Up"
  ask for a custom report:
    - Go to /reports
    - Select "Custom" from the Report Type dropdown
    - Type {{start}} into the Start Date field
    - Type {{end}} into the End Date field
    - Click "Generate Report"
  add Nora North:
    - Go to /users
    - Click "Add User"
    - Type {{id}} into the User ID field
    - Type {{secret.PASSWORD}} into the Password field
    - Type Nora into the First Name field
    - Type North into the Last Name field
    - Select "Admin" from the User Type dropdown
    - Click "Create User"

modules:
  - name: Sign-on and menu
    tests:
      - id: SIGN-1
        title: A regular user signs on and gets no admin options
        login: false
        steps:
          - Type USER0001 into the User ID field
          - Type {{secret.PASSWORD}} into the Password field
          - Click "ENTER=Sign-on"
        expected:
          - The heading is "Main Menu"
          - '"COMEN01C" is shown'
          - '"10. Bill Payment" is shown'
          - '"13. Batch Operations" is not shown'
          - There is no "Users" link
          - There is no "Batch" link
      - id: SIGN-2
        title: An admin signs on in lower case and gets the admin menu
        login: false
        steps:
          - { use: sign on, with: { user: admin001 } }
        expected:
          - The heading is "Admin Menu"
          - '"11. User List (Security)" is shown'
          - '"13. Batch Operations" is shown'
      - id: SIGN-3
        title: Both fields are required
        login: false
        steps:
          - Type USER0001 into the User ID field
          - Click "ENTER=Sign-on"
        expected:
          - '"Please enter both User ID and Password." is shown'
          - The heading is "Sign-on"
      - id: SIGN-4
        title: A wrong password is refused
        login: false
        steps:
          - Type USER0001 into the User ID field
          - Type GUESS123 into the Password field
          - Click "ENTER=Sign-on"
          - '"Invalid User ID or Password." is shown'
          - Go to /menu
        expected: The heading is "Sign-on"
      - id: SIGN-5
        title: An unknown user is refused
        login: false
        steps:
          - Type NOBODY into the User ID field
          - Type {{secret.PASSWORD}} into the Password field
          - Press Enter
        expected:
          - '"Invalid User ID or Password." is shown'
          - The heading is "Sign-on"
      - id: SIGN-6
        title: A visitor who has not signed on sees no account
        login: false
        steps:
          - Go to /accounts/00000000001
        expected:
          - The heading is "Sign-on"
          - '"John Smith" is not shown'
      - id: SIGN-7
        title: Signing off ends the session
        steps:
          - Click "F3=Signoff"
          - The heading is "Sign-on"
          - Go to /accounts
        expected: The heading is "Sign-on"
      - id: MENU-1
        title: Option 10 opens bill payment
        steps:
          - Type 10 into the "Please select an option" field
          - Press Enter
        expected:
          - The heading is "Bill Payment"
          - The URL ends with /billing
      - id: MENU-2
        title: A regular user cannot choose an admin option
        steps:
          - Type 13 into the "Please select an option" field
          - Click the "ENTER=Continue" button
        expected:
          - '"Please enter a valid option number." is shown'
          - The heading is "Main Menu"
      - id: MENU-3
        title: The navigation bar opens each screen
        steps:
          - { do: Click the "Accounts" link, expect: The heading is "Accounts" }
          - { do: Click the "Cards" link, expect: The heading is "Cards" }
          - { do: Click the "Transactions" link, expect: The heading is "Transactions" }
          - { do: Click the "Bill-Pay" link, expect: The heading is "Bill Payment" }
          - { do: Click the "Reports" link, expect: The heading is "Reports" }
          - { do: Click the "Menu" link, expect: The heading is "Main Menu" }

  - name: Accounts
    login: { use: sign on, with: { user: ADMIN001 } }
    tests:
      - id: ACCT-1
        title: An admin sees every account
        steps:
          - Go to /accounts
        expected:
          - The table has 5 rows
          - The Current Balance column of the "00000000001" row is $1,250.50
          - The Credit Limit column of the "00000000003" row is $7,500.00
          - The Status column of the "00000000002" row is "Active"
          - The Status column of the "00000000005" row is "Inactive"
      - id: ACCT-2
        title: A regular user must give an account id
        login: sign on
        steps:
          - Go to /accounts
          - Click "Search"
          - '"Account ID is required" is shown'
          - '"00000000002" is not shown'
          - Type 00000000002 into the Account ID field
          - Click "Search"
        expected:
          - The table has 1 row
          - The Current Balance column of the "00000000002" row is $3,750.75
      - id: ACCT-3
        title: A search matches the whole id
        steps:
          - Go to /accounts
          - Type 0000000000 into the Account ID field
          - Press Enter
        expected:
          - '"No accounts found." is shown'
          - '"$1,250.50" is not shown'
      - id: ACCT-4
        title: A row opens the account's details
        steps:
          - Go to /accounts
          - Click the "00000000001" row
        expected:
          - The heading is "Account Details"
          - The "Customer Name" is "John Smith"
          - The "FICO Score" is 750
          - The "Current Balance" is $1,250.50
          - The "Credit Limit" is $5,000.00
          - The "Cash Credit Limit" is $1,000.00
          - The "Current Cycle Credit" is $500.00
          - The "Current Cycle Debit" is $318.25
      - id: ACCT-5
        title: An account leads to its cards
        steps:
          - Go to /accounts/00000000002
          - Click "View Cards"
        expected:
          - The heading is "Cards"
          - The table has 2 rows
          - The "RICHARD DOE" row contains "00000000002"
      - id: ACCT-6
        title: An account leads to its transactions
        steps:
          - Go to /accounts/00000000003
          - Click "View Transactions"
        expected:
          - The table has 2 rows
          - The Amount column of the "Running shoes" row is -$84.99
      - id: ACCT-7
        title: An admin updates an account
        steps:
          - Go to /accounts/00000000001
          - Click "Edit Account"
          - The Status field has the value "Y"
          - Select "N" from the Status dropdown
          - Type 6200 into the Credit Limit field
          - Type PREMIUM into the Group ID field
          - Click "Update Account"
          - '"Account updated successfully" is shown'
          - Reload the page
        expected:
          - The "Status" is "Inactive"
          - The "Credit Limit" is $6,200.00
          - The "Cash Credit Limit" is $1,000.00
          - The "Group ID" is "PREMIUM"
      - id: ACCT-8
        title: A negative limit is refused
        steps:
          - Go to /accounts/00000000001/edit
          - Type -50 into the Credit Limit field
          - Click "Update Account"
          - '"Credit Limit must be a number, zero or more" is shown'
          - Go to /accounts/00000000001
        expected: The "Credit Limit" is $5,000.00
      - id: ACCT-9
        title: A date that does not exist is refused
        steps:
          - Go to /accounts/00000000001/edit
          - Type 2027-02-30 into the Expiration Date field
          - Click "Update Account"
          - '"Expiration Date must be a valid date" is shown'
          - Go to /accounts/00000000001
        expected: The "Expiration Date" is "2027-01-15"
      - id: ACCT-10
        title: A regular user cannot update an account
        login: sign on
        steps:
          - Go to /accounts/00000000001/edit
          - Type 9000 into the Credit Limit field
          - Click "Update Account"
          - '"Admin access required" is shown'
          - Go to /accounts/00000000001
        expected: The "Credit Limit" is $5,000.00

  - name: Cards
    tests:
      - id: CARD-1
        title: An admin sees every card, masked
        login: { use: sign on, with: { user: ADMIN001 } }
        steps:
          - Go to /cards
        expected:
          - The table has 7 rows
          - The Card Number column of the "BOB JOHNSON" row is "**** **** **** 3333"
          - '"4333333333333333" is not shown'
      - id: CARD-2
        title: A search lists one account's cards
        steps:
          - Go to /cards
          - Type 00000000001 into the Account ID field
          - Click "Search"
        expected:
          - The table has 2 rows
          - The Status column of the "JOHN SMITH" row is "Active"
          - The Status column of the "MARY SMITH" row is "Inactive"
      - id: CARD-3
        title: A row opens the card's details
        steps:
          - Go to /cards?accountId=00000000002
          - Click the "RICHARD DOE" row
        expected:
          - The heading is "Card Details"
          - The "Card Number" is "**** **** **** 7777"
          - The "Customer Name" is "Jane Doe"
          - The "Credit Limit" is $10,000.00
      - id: CARD-4
        title: A new name and expiry are saved, keeping the day
        steps:
          - Go to /cards/4111111111111111
          - Click "Edit Card"
          - Type "JOHN Q SMITH" into the Embossed Name field
          - Type 09 into the Expiration Month field
          - Type 2029 into the Expiration Year field
          - Click "Update Card"
          - '"Card updated successfully" is shown'
          - Reload the page
        expected:
          - The "Embossed Name" is "JOHN Q SMITH"
          - The "Expiration Date" is "2029-09-15"
      - id: CARD-5
        title: Deactivating a card leaves the account's other card active
        steps:
          - Go to /cards/4222222222222222/edit
          - Select "N" from the Active Status dropdown
          - Click "Update Card"
          - '"Card updated successfully" is shown'
          - Click the "Back" button
        expected:
          - The Status column of the "JANE DOE" row is "Inactive"
          - The Status column of the "RICHARD DOE" row is "Active"
      - id: CARD-6
        title: The name is required
        steps:
          - Go to /cards/4111111111111111/edit
          - Clear the Embossed Name field
          - Click "Update Card"
          - '"Name can NOT be empty" is shown'
          - Go to /cards/4111111111111111
        expected: The "Embossed Name" is "JOHN SMITH"
      - id: CARD-7
        title: Month 13 is refused
        steps:
          - Go to /cards/4111111111111111/edit
          - Type 13 into the Expiration Month field
          - Click "Update Card"
          - '"Card expiry month must be between 1 and 12" is shown'
          - Go to /cards/4111111111111111
        expected: The "Expiration Date" is "2027-01-15"
      - id: CARD-8
        title: The year 2100 is refused
        steps:
          - Go to /cards/4111111111111111/edit
          - Type 2100 into the Expiration Year field
          - Click "Update Card"
        expected:
          - '"Card expiry year must be between 1950 and 2099" is shown'
          - The Embossed Name field has the value "JOHN SMITH"
      - id: CARD-9
        title: A save with no change is refused
        steps:
          - Go to /cards/4111111111111111/edit
          - Click "Update Card"
        expected:
          - '"No change detected with respect to values fetched" is shown'
          - The heading is "Edit Card"

  - name: Transactions
    tests:
      - id: TRAN-1
        title: The list pages by ten, newest first
        steps:
          - Go to /transactions
          - The table has 10 rows
          - The Amount column of the "Desk lamp" row is -$54.00
          - The "F7=Backward" button is disabled
          - Click the "F8=Forward" button
          - '"Page 2 of 2" is shown'
          - The table has 4 rows
          - The "Running shoes" row contains "0000000000000004"
          - The "F8=Forward" button is disabled
          - Click the "F7=Backward" button
        expected: '"Page 1 of 2" is shown'
      - id: TRAN-2
        title: An account filter covers all its cards
        steps:
          - Go to /transactions
          - Type 00000000001 into the Account ID field
          - Click "Search"
        expected:
          - The table has 5 rows
          - The Card column of the "Greeting cards" row is "**** **** **** 4444"
          - The Amount column of the "Monthly payment" row is $500.00
      - id: TRAN-3
        title: The card filter wins over the account filter
        steps:
          - Go to /transactions
          - Type 00000000001 into the Account ID field
          - Type 4777777777777777 into the Card Number field
          - Click "Search"
        expected:
          - The table has 2 rows
          - The Amount column of the "Headphones" row is -$129.99
          - '"Weekly groceries" is not shown'
      - id: TRAN-4
        title: A row opens the transaction, with its card masked
        steps:
          - Go to /transactions
          - Click the "Hotel stay" row
        expected:
          - The heading is "Transaction Details"
          - The "Card Number" is "**** **** **** 2222"
          - The "Amount" is -$275.50
          - The "Category Description" is "Travel"
          - The "Merchant Name" is "Skyline Travel"
      - id: TRAN-5
        title: A new transaction is reviewed and saved, and leaves the balance alone
        steps:
          - Go to /transactions
          - Click "Add Transaction"
          - Type 00000000003 into the Account ID field
          - { use: describe a purchase, with: { amount: "-1250.75" } }
          - Click "Review Transaction"
          - The "Card Number" is "**** **** **** 3333"
          - The "Amount" is -$1,250.75
          - Click "Yes, Submit"
          - '"Transaction created. ID: 0000000000000015" is shown'
          - Go to /transactions?accountId=00000000003
          - The table has 3 rows
          - The Amount column of the "0000000000000015" row is -$1,250.75
          - The "0000000000000015" row contains "Birthday cake"
          - Go to /accounts/00000000003
        expected: The "Current Balance" is $500.00
      - id: TRAN-6
        title: Going back from the review keeps the form and saves nothing
        steps:
          - Go to /transactions/add
          - Type 4333333333333333 into the Card Number field
          - { use: describe a purchase, with: { amount: "-75.25" } }
          - Click "Review Transaction"
          - The "Account ID" is "00000000003"
          - Click "No, Go Back"
          - The Description field has the value "Birthday cake"
          - The Amount field has the value "-75.25"
          - Go to /transactions?accountId=00000000003
        expected:
          - The table has 2 rows
          - '"Birthday cake" is not shown'
      - id: TRAN-7
        title: A new transaction needs a card that exists and matches its account
        steps:
          - Go to /transactions/add
          - Click "Review Transaction"
          - '"Account ID or Card Number is required" is shown'
          - Type 9999999999999999 into the Card Number field
          - Click "Review Transaction"
          - '"Card Number NOT found" is shown'
          - Type 00000000001 into the Account ID field
          - Type 4333333333333333 into the Card Number field
          - Click "Review Transaction"
        expected: '"Card Number does not match the Account ID" is shown'
      - id: TRAN-8
        title: The amount must be a number
        steps:
          - Go to /transactions/add
          - Type 00000000001 into the Account ID field
          - { use: describe a purchase, with: { amount: lots } }
          - Click "Review Transaction"
        expected:
          - '"Amount must be numeric" is shown'
          - There is no "Yes, Submit" button

  - name: Billing
    tests:
      - id: BILL-1
        title: Paying the full balance clears it
        steps:
          - { use: look up a bill, with: { account: "00000000001" } }
          - The "Current Balance" is $1,250.50
          - Click "Pay Full Balance"
          - '"Are you sure you want to pay $1,250.50 for account 00000000001?" is shown'
          - Click "Yes, Pay Now"
          - '"Payment successful. Transaction ID: 0000000000000015. Amount: $1,250.50" is shown'
          - Go to /accounts/00000000001
        expected: The "Current Balance" is $0.00
      - id: BILL-2
        title: A payment is recorded as a transaction
        steps:
          - { use: look up a bill, with: { account: "00000000003" } }
          - Click "Pay Full Balance"
          - Click "Yes, Pay Now"
          - '"Payment successful" is shown'
          - Go to /transactions?accountId=00000000003
        expected:
          - The table has 3 rows
          - The Type column of the "0000000000000015" row is "Payment"
          - The Amount column of the "0000000000000015" row is $500.00
      - id: BILL-3
        title: Cancelling pays nothing
        steps:
          - Go to /accounts/00000000002
          - Remember the "Current Balance" as before
          - { use: look up a bill, with: { account: "00000000002" } }
          - Click "Pay Full Balance"
          - Click "No, Cancel"
          - '"Payment amount: $3,750.75" is shown'
          - There is no "Yes, Pay Now" button
          - Go to /accounts/00000000002
        expected: The "Current Balance" is {{before}}
      - id: BILL-4
        title: An account that owes nothing cannot be paid
        steps:
          - { use: look up a bill, with: { account: "00000000004" } }
        expected:
          - '"You have nothing to pay." is shown'
          - The "Current Balance" is $0.00
          - There is no "Pay Full Balance" button
      - id: BILL-5
        title: The account must be given and must exist
        steps:
          - Go to /billing
          - Click "Look Up"
          - '"Account ID is required" is shown'
          - Type 99999999999 into the Account ID field
          - Press Enter
        expected:
          - '"Account ID NOT found" is shown'
          - There is no "Pay Full Balance" button

  - name: Reports
    tests:
      - id: REPT-1
        title: The monthly report covers March
        steps:
          - Go to /reports
          - The Start Date field is disabled
          - Click "Generate Report"
          - '"Generate a Monthly report from 2026-03-01 to 2026-03-31?" is shown'
          - Click "Yes, Generate"
        expected:
          - The table has 12 rows
          - The "Transaction Count" is 12
          - The "Total Amount" is -$454.71
      - id: REPT-2
        title: The yearly report covers 2026
        steps:
          - Go to /reports
          - Select "Yearly" from the Report Type dropdown
          - The Start Date field has the value "2026-01-01"
          - Click "Generate Report"
          - Click "Yes, Generate"
        expected:
          - The table has 14 rows
          - The Merchant column of the "0000000000000002" row is "Skyline Travel"
          - The "Total Amount" is -$820.38
      - id: REPT-3
        title: A custom report includes both of its dates
        steps:
          - { use: ask for a custom report, with: { start: "2026-03-02", end: "2026-03-03" } }
          - Click "Yes, Generate"
        expected:
          - The table has 4 rows
          - The "Total Amount" is -$105.49
      - id: REPT-4
        title: A period with no transactions totals zero
        steps:
          - { use: ask for a custom report, with: { start: "2099-01-01", end: "2099-01-31" } }
          - Click "Yes, Generate"
        expected:
          - '"No transactions found for this period." is shown'
          - The "Total Amount" is $0.00
      - id: REPT-5
        title: A period cannot end before it starts
        steps:
          - { use: ask for a custom report, with: { start: "2026-03-10", end: "2026-03-01" } }
        expected:
          - '"Start Date must not be after End Date" is shown'
          - There is no "Yes, Generate" button
      - id: REPT-6
        title: Cancelling makes no report
        steps:
          - Go to /reports
          - Click "Generate Report"
          - Click "No, Cancel"
        expected:
          - There is no "Yes, Generate" button
          - '"Total Amount" is not shown'
          - The heading is "Reports"

  - name: Users
    login: { use: sign on, with: { user: ADMIN001 } }
    tests:
      - id: USER-1
        title: An admin sees every user
        steps:
          - Click the "Users" link
        expected:
          - The table has 4 rows
          - The Last Name column of the "USER0002" row is "Operator"
          - The User Type column of the "ADMIN002" row is "Admin"
      - id: USER-2
        title: A new user is listed and can sign on
        steps:
          - { use: add Nora North, with: { id: NORA0001 } }
          - '"User NORA0001 created successfully" is shown'
          - The table has 5 rows
          - The Last Name column of the "NORA0001" row is "North"
          - Click "F3=Signoff"
          - { use: sign on, with: { user: NORA0001 } }
        expected: The heading is "Admin Menu"
      - id: USER-3
        title: An id that is taken is refused
        steps:
          - { use: add Nora North, with: { id: USER0001 } }
          - '"User ID already exists" is shown'
          - Go to /users
        expected:
          - The table has 4 rows
          - The First Name column of the "USER0001" row is "Regular"
      - id: USER-4
        title: A new user needs a password
        steps:
          - Go to /users/add
          - Type NORA0001 into the User ID field
          - Click "Create User"
          - '"Password is required" is shown'
          - Go to /users
        expected: The table has 4 rows
      - id: USER-5
        title: An update with a blank password keeps the old one
        steps:
          - Go to /users
          - Click the "Edit" link in the "USER0002" row
          - The First Name field has the value "Jane"
          - Type Manager into the Last Name field
          - Click "Update User"
          - '"User USER0002 updated successfully" is shown'
          - The Last Name column of the "USER0002" row is "Manager"
          - Click "F3=Signoff"
          - Type USER0002 into the User ID field
          - Type {{secret.PASSWORD}} into the Password field
          - Press Enter
        expected: The heading is "Main Menu"
      - id: USER-6
        title: A save with no change is refused
        steps:
          - Go to /users
          - Click the "Edit" link in the "ADMIN002" row
          - Click "Update User"
        expected:
          - '"No change detected with respect to values fetched" is shown'
          - The User ID field has the value "ADMIN002"
      - id: USER-7
        title: Deleting removes that user alone
        steps:
          - Go to /users
          - Click the "Delete" button in the "USER0002" row
          - '"Are you sure you want to delete user USER0002?" is shown'
          - Click "Yes, Delete"
          - '"User USER0002 deleted successfully" is shown'
          - Reload the page
        expected:
          - The table has 3 rows
          - '"Operator" is not shown'
          - The First Name column of the "USER0001" row is "Regular"
      - id: USER-8
        title: Cancelling a deletion keeps the user
        steps:
          - Go to /users
          - Click the "Delete" button in the "USER0001" row
          - Click "No, Cancel"
        expected:
          - The table has 4 rows
          - The First Name column of the "USER0001" row is "Regular"
      - id: USER-9
        title: A regular user cannot see the users
        login: sign on
        steps:
          - Go to /users
        expected:
          - '"Admin access required" is shown'
          - '"ADMIN002" is not shown'

  - name: Batch
    login: { use: sign on, with: { user: ADMIN001 } }
    tests:
      - id: BTCH-1
        title: Posting rejects an unknown card and a charge over the limit
        steps:
          - Click the "Batch" link
          - Click "Run Post Transactions"
          - The "Processed" is 5
          - The "Posted" is 3
          - The "Rejected" is 2
          - The Code column of the "Team breakfast" row is 100
          - The Code column of the "Home cinema" row is 102
          - Go to /accounts/00000000004
        expected: The "Current Balance" is $0.00
      - id: BTCH-2
        title: Posting adds charges to a balance and takes payments off it
        steps:
          - Go to /batch
          - Click "Run Post Transactions"
          - '"Transaction posting completed" is shown'
          - Go to /accounts
        expected:
          - The Current Balance column of the "00000000001" row is $1,275.50
          - The Current Balance column of the "00000000002" row is $4,061.15
          - The Current Balance column of the "00000000003" row is $400.00
      - id: BTCH-3
        title: Posting empties the queue
        steps:
          - Go to /batch
          - Click "Run Post Transactions"
          - The "Processed" is 5
          - Reload the page
          - Click "Run Post Transactions"
          - The "Processed" is 0
          - Go to /accounts/00000000001
        expected: The "Current Balance" is $1,275.50
      - id: BTCH-4
        title: Posting rejects a charge on an expired account
        steps:
          - Go to /accounts/00000000002/edit
          - Type 2026-01-31 into the Expiration Date field
          - Click "Update Account"
          - Go to /batch
          - Click "Run Post Transactions"
          - The Code column of the "Train tickets" row is 103
          - Go to /accounts/00000000002
        expected: The "Current Balance" is $3,750.75
      - id: BTCH-5
        title: Interest is charged at each group's rates
        steps:
          - Go to /batch
          - Click "Run Calculate Interest"
          - The "Total Interest" is $189.07
          - The Interest column of the "00000000002" row is $45.19
          - Go to /accounts/00000000001
          - The "Current Balance" is $1,271.54
          - The "Current Cycle Debit" is $0.00
          - Go to /transactions?accountId=00000000001
        expected: The Amount column of the "Monthly interest" row is -$21.04
      - id: BTCH-6
        title: A regular user cannot run batch jobs
        login: sign on
        steps:
          - Go to /batch
        expected:
          - '"Admin access required" is shown'
          - There is no "Run Post Transactions" button
