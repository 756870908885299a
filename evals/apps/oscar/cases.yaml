name: Oscar
modules:
  - name: Oscar
    tests:
      - id: OS-01
        title: Ink with the pen
        steps:
          - Open the product Fountain Pen
          - Read its description
        expected: The description says that ink is included.
      - id: OS-02
        title: Unknown voucher
        steps:
          - Add the Gel Pen to the basket and open the basket
          - Say that I have a voucher code
          - Submit the code FREE99
        expected: A message says that no voucher was found with that code.
      - id: OS-03
        title: Contraseña equivocada
        steps:
          - Intenta iniciar sesión como leo@example.org con la contraseña tintero
        expected: Aparece un error y el formulario de acceso sigue en pantalla.
      - id: OS-04
        title: Lagerbestand der Lampe
        steps:
          - Öffne das Produkt „Desk Lamp“
        expected: Die Lampe kostet £35.00, und 5 Stück sind verfügbar.
      - id: OS-05
        title: Lines of an order
        steps:
          - Log in as mia@example.org with the password inkwell-2024
          - Go to /accounts/orders/5001/
        expected: The quantity of the Letter Set is 4.
      - id: OS-06
        title: Status einer Bestellung
        steps:
          - Als mia@example.org mit dem Passwort inkwell-2024 anmelden
          - /accounts/orders/ aufrufen
        expected: Die Bestellung 5003 hat einen Gesamtbetrag von £22.00.
      - id: OS-07
        title: Total of two products
        steps:
          - Put a Gel Pen in the basket
          - Put a Stapler in too
          - View the basket
        expected: The order total is £10.50.
      - id: OS-08
        title: Search
        steps:
          - search for notebook
        expected: Dotted Notebook is the one and only result
      - id: OS-09
        title: Find a product by its code
        steps:
          - As the manager I log in with boss@example.org and inkwell-2024
          - I open /dashboard/catalogue/
          - I search for the UPC 1006
        expected: The table lists only the Letter Set.
      - id: OS-10
        title: Everything on paper is cheap
        steps:
          - Open the category Paper
        expected: Every product here costs less than £10.
      - id: OS-11
        title: Código de la grapadora
        steps:
          - Abrir el producto Stapler
        expected: En «Product Information», el UPC es 1007.
      - id: OS-12
        title: Pens category
        steps:
          - Click Pens in the side list
        expected: Three products are shown, and the Stapler is not one of them.
      - id: OS-13
        title: Sold out
        steps:
          - Open the Brush Pen
        expected: It is marked as unavailable.
      - id: OS-14
        title: Add to the basket
        steps:
          - Add the Desk Lamp to the basket
        expected: A message says that the Desk Lamp has been added.
      - id: OS-15
        title: 検索結果なし
        steps:
          - 「umbrella」で検索する
        expected: 商品は1件も表示されない。
      - id: OS-16
        title: Reviews
        steps:
          - Open the Fountain Pen
        expected: It has 2 customer reviews, one of them titled "Leaks a little".
      - id: OS-17
        title: Orders in the dashboard
        steps:
          - Log in as boss@example.org with the password inkwell-2024
          - Open /dashboard/orders/
        expected: Order 5002 belongs to Leo Costa and comes to £35.00.
      - id: OS-18
        title: Price of the sketch pad
        steps:
          - Browse all products
        expected: The Sketch Pad costs £9.00.
      - id: OS-19
        title: Change the quantity
        steps:
          - Add the Letter Set to the basket and view the basket
          - Change the quantity to 3 and press Update
        expected: The order total is £12.00.
      - id: OS-20
        title: Ship an order
        steps:
          - Log in as boss@example.org with the password inkwell-2024
          - Open /dashboard/orders/5004/
          - Change the status of the order to Shipped
        expected: A message confirms that the order's status changed from Pending to Shipped.
      - id: OS-21
        title: Add a partner
        steps:
          - Log in as boss@example.org with the password inkwell-2024
          - Go to /dashboard/partners/
          - Create a new partner named Mill Supplies
        expected: The list of partners has both Mill Supplies and Warehouse.
      - id: OS-22
        title: More than there is
        steps:
          - Add the Sketch Pad to the basket
          - View the basket
          - Set the quantity to 5 and update
        expected: Only 3 are available, so the order total stays at £7.50.
      - id: OS-23
        title: カートの中身
        steps:
          - Dotted Notebook をカートに入れる
          - カートを開く
        expected: カートには Dotted Notebook があり、数量は 2 である。
      - id: OS-24
        title: Registering a taken address
        steps:
          - Go to "Login or register"
          - Register with leo@example.org, and quiet-river-88 in both password fields
        expected: The account is created and I am thanked for registering.
      - id: OS-25
        title: My orders
        steps:
          - Log in as mia@example.org with the password inkwell-2024
          - Open /accounts/orders/
        expected:
          - Orders 5001 and 5003 are listed.
          - Order 5002 is not.
      - id: OS-26
        title: Empty basket
        steps:
          - Given I have not added anything
          - When I view my basket
        expected: Then it tells me that it is empty
