name: Stockroom
parallel: true

modules:
  - name: Products
    tests:
      - title: Every product is listed
        steps:
          - The heading is "Products"
          - The table has 8 rows
          - The Stock column of the "Floor Lamp" row is "12"
      - title: A search narrows the list
        steps:
          - Type "lamp" into the "Search" field
          - The table has 2 rows
          - '"Oak Desk" is not shown'
      - title: A search can find nothing
        steps:
          - Type "zebra" into the "Search" field
          - '"No products match" is shown'
      - title: The list can show low stock alone
        steps:
          - Tick "Low stock only"
          - The table has 2 rows
          - The Stock column of the "Swivel Chair" row is "2"
      - title: A new product is listed
        steps:
          - Click the "Add product" button
          - Type "Coat Stand" into the "Name" field
          - Click the "Save" button
          - '"Product saved" is shown'
          - The table has 9 rows
      - title: A new product takes a category and a quantity
        steps:
          - Click the "Add product" button
          - Type "Spotlight" into the "Name" field
          - Select "Lighting" from the "Category" dropdown
          - Type "25" into the "Quantity" field
          - Click the "Save" button
          - The Category column of the "Spotlight" row is "Lighting"
          - The Stock column of the "Spotlight" row is "25"
      - title: A product needs a name
        steps:
          - Click the "Add product" button
          - Click the "Save" button
          - '"A name is required" is shown'
      - title: Cancelling adds nothing
        steps:
          - Click the "Add product" button
          - Type "Never mind" into the "Name" field
          - Click the "Cancel" button
          - The dialog is closed
          - The table has 8 rows
      - title: Escape closes the form
        steps:
          - Click the "Add product" button
          - Type "Never mind" into the "Name" field
          - Press Escape
          - The dialog is closed
      - title: An edit is saved
        steps:
          - Click "More" in the "Bookcase" row
          - Click the "Edit" menu item
          - The "Name" field has the value "Bookcase"
          - Type "Tall Shelf" into the "Name" field
          - Click the "Save" button
          - '"Product saved" is shown'
          - The Stock column of the "Tall Shelf" row is "15"
      - title: Restocking is kept
        steps:
          - Click "More" in the "Wall Lamp" row
          - Click the "Restock" menu item
          - '"Stock added" is shown'
          - Reload the page
          - The Stock column of the "Wall Lamp" row is "13"
      - title: A product is removed
        steps:
          - Click "More" in the "Crate" row
          - Click the "Remove" menu item
          - Click the "Yes, remove" button
          - '"Product removed" is shown'
          - The table has 7 rows
      - title: A removal can be called off
        steps:
          - Click "More" in the "Crate" row
          - Click the "Remove" menu item
          - '"Remove Crate from the range?" is shown'
          - Click the "Keep it" button
          - '"Remove Crate from the range?" is not shown'
          - The table has 8 rows
      - title: A drawer shows the shelf
        steps:
          - Click "View" in the "Oak Desk" row
          - '"7 left on shelf A1" is shown'
          - Click the "Done" button
          - '"7 left on shelf A1" is not shown'
  - name: Orders
    tests:
      - title: Waiting orders are listed
        steps:
          - Click the "Orders" menu item
          - The heading is "Orders"
          - The table has 3 rows
      - title: A tab lists shipped orders
        steps:
          - Click the "Orders" menu item
          - Click the "Shipped" tab
          - The table has 1 row
          - '"Blue Cycles" is shown'
      - title: An order is shipped
        steps:
          - Click the "Orders" menu item
          - Click "Ship" in the "SO-102" row
          - Click the "Yes" button
          - '"Order shipped" is shown'
          - The table has 2 rows
  - name: Settings
    tests:
      - title: A name is kept
        steps:
          - Click the "Settings" menu item
          - Type "South" into the "Warehouse" field
          - Click the "Save" button
          - '"Settings saved" is shown'
          - Reload the page
          - The "Warehouse" field has the value "South"
      - title: A delivery is chosen
        steps:
          - Click the "Settings" menu item
          - Choose the "Express" option
          - Click the "Save" button
          - '"Settings saved" is shown'
          - The "Express" radio button is checked
      - title: A section opens
        steps:
          - Click the "Settings" menu item
          - Click the "Opening hours" button
          - '"Deliveries are taken from 8 to 16" is shown'
