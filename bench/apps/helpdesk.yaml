name: Helpdesk
parallel: true

modules:
  - name: Tickets
    tests:
      - title: Every ticket is listed
        steps:
          - The heading is "Tickets"
          - The table has 8 rows
          - The Priority column of the "VPN drops" row is "High"
      - title: A search narrows the list
        steps:
          - Type "printer" into the "Search" field
          - The table has 2 rows
          - '"VPN drops" is not shown'
      - title: A search can find nothing
        steps:
          - Type "zebra" into the "Search" field
          - '"No tickets match" is shown'
      - title: The list can show closed tickets alone
        steps:
          - Select "Closed" from the "Show" dropdown
          - The table has 3 rows
          - The Status column of the "Badge lost" row is "Closed"
      - title: A new ticket is listed
        steps:
          - Click the "New ticket" button
          - Type "Keyboard sticks" into the "Subject" field
          - Click the "Save" button
          - '"Ticket saved" is shown'
          - The table has 9 rows
      - title: A new ticket takes a priority and an agent
        steps:
          - Click the "New ticket" button
          - Type "Server down" into the "Subject" field
          - Select "High" from the "Priority" dropdown
          - Select "Ben Osei" from the "Agent" dropdown
          - Click the "Save" button
          - The Priority column of the "Server down" row is "High"
          - The Agent column of the "Server down" row is "Ben Osei"
      - title: A ticket needs a subject
        steps:
          - Click the "New ticket" button
          - Click the "Save" button
          - '"A subject is required" is shown'
      - title: Cancelling adds nothing
        steps:
          - Click the "New ticket" button
          - Type "Never mind" into the "Subject" field
          - Click the "Cancel" button
          - The dialog is closed
          - The table has 8 rows
      - title: An edit is saved
        steps:
          - Click "More" in the "Slow wifi" row
          - Click the "Edit" menu item
          - The "Subject" field has the value "Slow wifi"
          - Type "No wifi" into the "Subject" field
          - Click the "Save" button
          - '"Ticket saved" is shown'
          - The Agent column of the "No wifi" row is "Ada Park"
      - title: A resolved ticket stays closed
        steps:
          - Click "More" in the "VPN drops" row
          - Click the "Resolve" menu item
          - '"Ticket resolved" is shown'
          - Reload the page
          - The Status column of the "VPN drops" row is "Closed"
      - title: A ticket is deleted
        steps:
          - Click "More" in the "Badge lost" row
          - Click the "Delete" menu item
          - Click the "Yes, delete" button
          - '"Ticket deleted" is shown'
          - The table has 7 rows
      - title: A deletion can be called off
        steps:
          - Click "More" in the "Badge lost" row
          - Click the "Delete" menu item
          - '"Delete this ticket?" is shown'
          - Click the "Keep it" button
          - The dialog is closed
          - The table has 8 rows
  - name: One ticket
    tests:
      - title: A subject opens its ticket
        steps:
          - Click the "VPN drops" link
          - The heading is "VPN drops"
          - '"Assigned to Ben Osei" is shown'
      - title: An empty reply cannot be sent
        steps:
          - Click the "VPN drops" link
          - Click the "Replies" tab
          - '"It happens every hour" is shown'
          - The "Send" button is disabled
      - title: A reply is added
        steps:
          - Click the "VPN drops" link
          - Click the "Replies" tab
          - Type "Try the new client" into the "Your reply" field
          - Click the "Send" button
          - The "Your reply" field is empty
          - '"Try the new client" is shown'
  - name: Other pages
    tests:
      - title: Customers are listed
        steps:
          - Click the "Customers" link
          - The heading is "Customers"
          - '"Harbor Bakery" is shown'
      - title: Customers come five to a page
        steps:
          - Click the "Customers" link
          - Click the "Go to next page" button
          - '"Tidal Foods" is shown'
          - '"6–7 of 7" is shown'
      - title: Settings are kept
        steps:
          - Click the "Settings" link
          - Type "Service" into the "Team name" field
          - Turn on "Email alerts"
          - Click the "Save" button
          - '"Settings saved" is shown'
          - Reload the page
          - The "Team name" field has the value "Service"
          - '"Email alerts" is checked'
      - title: A section opens
        steps:
          - Click the "Settings" link
          - Click the "Data retention" button
          - '"Closed tickets are kept for 90 days" is shown'
      - title: Help opens and closes
        steps:
          - Click the "Help" button
          - '"Call extension 4100 for help" is shown'
          - Click the "Got it" button
          - '"Call extension 4100 for help" is not shown'
