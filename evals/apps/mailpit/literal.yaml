# Literal tests, which need no model. Each tag is the true verdict; the evaluation removes it before a run.
name: Mailpit
modules:
  - name: Literal tests
    tests:
      - id: MP-L01
        title: The inbox opens
        tags: [passed]
        steps: []
        expected: Verify "Welcome to Acme" is shown and the title contains Mailpit
      - id: MP-L02
        title: Another invoice
        tags: [failed]
        steps: []
        expected: I should see "Invoice INV-204"
      - id: MP-L03
        title: Searching
        tags: [passed]
        steps:
          - Type invoice into the Search box
          - Press Enter
        expected: Verify "Invoice INV-2042" is shown and "Lunch on Friday?" is not shown
      - id: MP-L04
        title: Searching for a receipt
        tags: [failed]
        steps:
          - Enter "invoice" in the "Search mailbox" field
          - Hit Enter
        expected: The page should contain Payment received
      - id: MP-L05
        title: A tag
        tags: [failed]
        steps:
          - Click the security link
        expected: Verify "Order 7731 has shipped" is displayed
      - id: MP-L06
        title: Another tag
        tags: [passed]
        steps:
          - Click the "onboarding" link
        expected: Verify the URL contains onboarding and Prize Centre is not visible
      - id: MP-L07
        title: Copy recipients
        tags: [passed]
        steps:
          - Click "Q3 planning notes"
        expected: Verify the Cc row contains dana@example.test
      - id: MP-L08
        title: Recipient
        tags: [failed]
        steps:
          - Click Q3 planning notes
        expected: Verify the "Cc" row contains "bruno@example.test"
      - id: MP-L09
        title: Quantity in a message
        tags: [failed]
        steps:
          - Click "Order 7731 has shipped"
        expected: Verify the Qty column of the Desk Lamp row is 12
      - id: MP-L10
        title: Quantity of pens
        tags: [passed]
        steps:
          - Click Order 7731 has shipped
        expected: Verify the "Qty" column of the "Gel Pen" row is 12
      - id: MP-L11
        title: The text of a message
        tags: [passed]
        steps:
          - Click "Your sign-in code"
          - Click the Text tab
        expected: I should see Open the HTML version to see your code
      - id: MP-L12
        title: A sign-in code
        tags: [failed]
        steps:
          - Click "Your sign-in code"
        expected: The page should show 482931
      - id: MP-L13
        title: The code in the HTML
        tags: [passed]
        steps:
          - Click "Your sign-in code"
          - Wait for "It expires in 10 minutes"
        expected: Verify 482913 is shown
      - id: MP-L14
        title: The text part comes first
        tags: [failed]
        steps:
          - Click "Your sign-in code"
        expected: Verify "Open the HTML version to see your code" is visible
      - id: MP-L15
        title: Archiving
        tags: [failed]
        steps:
          - Click "Lunch on Friday?"
          - Click the "Archive" button
        expected: Verify "Archived" is shown
      - id: MP-L16
        title: An attachment
        tags: [passed]
        steps:
          - Click "Invoice INV-2041"
        expected: Verify INV-2041.csv is shown
      - id: MP-L17
        title: Amount of an invoice
        tags: [failed]
        steps:
          - Click "Invoice INV-2042"
        expected: 'Check that "Amount due: 128.40 EUR" is displayed'
      - id: MP-L18
        title: Back to the inbox
        tags: [passed]
        steps:
          - Click "Payment received"
          - Click Return to inbox
        expected: Verify the "Delete all" button is visible
      - id: MP-L19
        title: Deleting is off
        tags: [failed]
        steps: []
        expected: Verify the Delete all button is disabled
      - id: MP-L20
        title: Clearing the search
        tags: [passed]
        steps:
          - Type cruise into the Search field
          - Clear the Search field
        expected: Verify the Search field is empty
      - id: MP-L21
        title: The search keeps its text
        tags: [failed]
        steps:
          - Type cruise into the Search field
          - Press Enter
        expected: Verify the Search field has the value "cruises"
      - id: MP-L22
        title: Headers
        tags: [passed]
        steps:
          - Click "Welcome to Acme"
          - Click the Headers tab
        expected: The page should contain "Message-Id"
      - id: MP-L23
        title: No billing mail
        tags: [failed]
        steps:
          - Reload the page
        expected: The page should not contain Acme Billing
      - id: MP-L24
        title: Deleting a message
        tags: [passed]
        steps:
          - Click "You have won a cruise"
          - Click the Delete button
          - Go to /
        expected: Verify "Welcome to Acme" is shown and "You have won a cruise" is not shown
