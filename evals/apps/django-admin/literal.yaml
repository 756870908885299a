# Literal tests, which need no model. Each tag is the true verdict; the evaluation removes it before a run.
name: Django admin
login: log in
flows:
  log in:
    - Enter admin into the Username field
    - Enter "admin-pass-1" into the Password field
    - Click "Log in"
modules:
  - name: Literal tests
    tests:
      - id: DJ-L01
        title: A refused login
        tags: [passed]
        login: false
        steps:
          - Type admin into Username
          - Type letmein into Password
          - Hit the Log in button
        expected: I should see "Please enter the correct username and password"
      - id: DJ-L02
        title: Stock of the floor lamp
        tags: [failed]
        steps:
          - Click Products
        expected: Verify the Stock column of the Floor Lamp row is 12
      - id: DJ-L03
        title: Stock of the desk lamp
        tags: [passed]
        steps:
          - Click the "Products" link
        expected: Verify the "Stock" column of the "Desk Lamp" row is "12"
      - id: DJ-L04
        title: Stock of the notebook
        tags: [failed]
        steps:
          - Open /admin/shop/product/
        expected: Check that the Stock column of the "Notebook A5" row is 24
      - id: DJ-L05
        title: Searching
        tags: [passed]
        steps:
          - Go to /admin/shop/product/
          - Type lamp into the Search box
          - Press Enter
        expected: Verify the table has 2 rows and Oak Desk is not shown
      - id: DJ-L06
        title: Searching for desks
        tags: [failed]
        steps:
          - Go to /admin/shop/product/
          - Type "desk" into the "Search" field
          - Click the Search button
        expected: Verify "Desk Lamp" is not displayed
      - id: DJ-L07
        title: The LED strip is active
        tags: [failed]
        steps:
          - Click Products
          - Click LED Strip
        expected: Verify the Active checkbox is checked
      - id: DJ-L08
        title: Values of a product
        tags: [passed]
        steps:
          - Click Products
          - Click the Oak Desk link
        expected: Verify the Price field has the value 420.00 and the SKU field has the value FU-100
      - id: DJ-L09
        title: Category of a product
        tags: [failed]
        steps:
          - Click Products
          - Click "Oak Desk"
        expected: Verify the Category dropdown has the value Lighting
      - id: DJ-L10
        title: Adding a customer
        tags: [passed]
        steps:
          - Click Add in the Customers row
          - Fill in the Name field with Zoë Ångström
          - Fill in the Email field with zoe@example.test
          - Fill in "City" with "Malmö"
          - Click Save
        expected: Verify "was added successfully" is shown and the City column of the "Zoë Ångström" row is Malmö
      - id: DJ-L11
        title: Adding a customer with no email
        tags: [failed]
        steps:
          - Click "Add" in the "Customers" row
          - Type Ivo into the Name field
          - Click the "Save" button
        expected: Verify "was added successfully" is shown
      - id: DJ-L12
        title: A required field
        tags: [passed]
        steps:
          - Go to /admin/shop/category/add/
          - Click Save
        expected: The page should show This field is required
      - id: DJ-L13
        title: Filtering orders
        tags: [passed]
        steps:
          - Click Orders
          - Click the Shipped link
        expected: Verify SO-1004 is visible and SO-1002 is not visible
      - id: DJ-L14
        title: Status of an order
        tags: [failed]
        steps:
          - Click Orders
        expected: Verify the SO-1003 row contains Shipped
      - id: DJ-L15
        title: Number of orders
        tags: [failed]
        steps:
          - Click Orders
        expected: Verify there are 6 rows in the table
      - id: DJ-L16
        title: Selecting an order
        tags: [passed]
        steps:
          - Click Orders
          - Tick the checkbox in the SO-1003 row
        expected: I should see "1 of 5 selected"
      - id: DJ-L17
        title: An export action
        tags: [failed]
        steps:
          - Click Orders
          - Select "Export selected orders" from the Action dropdown
          - Click Go
        expected: Verify "exported" is shown
      - id: DJ-L18
        title: Changing a status
        tags: [passed]
        steps:
          - Click Orders
          - Click SO-1005
          - Choose Paid from the Status dropdown
          - Click Save
        expected: Verify the Status column of the SO-1005 row is Paid
      - id: DJ-L19
        title: Quantity on an order line
        tags: [failed]
        steps:
          - Click Orders
          - Click SO-1002
        expected: Verify the Quantity column of the "Line 2" row is 2
      - id: DJ-L20
        title: Address and title
        tags: [passed]
        steps:
          - Click Customers
        expected: Verify the URL ends with /admin/shop/customer/ and the title contains "Select customer"
      - id: DJ-L21
        title: Clearing a name
        tags: [failed]
        steps:
          - Click Customers
          - Click Chen Wei
          - Clear the Name field
          - Click Save
        expected: The page should not contain "This field is required"
      - id: DJ-L22
        title: Remembering a price
        tags: [passed]
        steps:
          - Click Products
          - Remember the Price column of the Gel Pen row as price
          - Click Gel Pen
        expected: Verify the Price field has the value {{price}}
      - id: DJ-L23
        title: A viewer can save
        tags: [failed]
        login: false
        steps:
          - Type viewer into the Username field
          - Type viewer-pass-1 into the Password field
          - Press Enter
          - Click Products
          - Click Oak Desk
        expected: Verify the "Save" button is visible
      - id: DJ-L24
        title: A viewer sees no orders
        tags: [passed]
        login: false
        steps:
          - Type viewer into the Username field
          - Type viewer-pass-1 into the Password field
          - Press Enter
        expected: Verify Products is shown and Orders is not shown
