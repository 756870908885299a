name: Unfold
modules:
  - name: Unfold
    tests:
      - id: UN-01
        title: Cheapest first
        steps:
          - Log in as admin with the password fern-2024
          - In Plants, click the Price column heading
        expected: Mint is first at 2.80, followed by Basil.
      - id: UN-02
        title: Order lines
        steps:
          - Given I am logged in as admin with the password fern-2024
          - When I open the order GL-102
          - And I switch to the Lines tab
        expected: Then there is a line for Lavender with the quantity 12
      - id: UN-03
        title: Delete an unused supplier
        steps:
          - Log in with admin, password fern-2024
          - Open the supplier Elm Pots
          - Delete it and confirm
        expected: The deletion is confirmed and the supplier table no longer has a row for Elm Pots.
      - id: UN-04
        title: Wrong password
        steps:
          - Try to log in as admin with the password fern-2023
        expected: The login form is still there and asks for the correct username and password.
      - id: UN-05
        title: Supplier with a name only
        steps:
          - Log in with admin, password fern-2024
          - Start a new supplier, fill in just the name Glen Tools, and save
        expected: Both City and Email are marked with "This field is required."
      - id: UN-06
        title: Price precision
        steps:
          - Log in as admin with the password fern-2024
          - "Edit the plant Cherry: enter 54.999 as the price and save"
        expected: An error under Price says that no more than 2 decimal places are allowed.
      - id: UN-07
        title: Orders of similar customers
        steps:
          - Log in with admin, password fern-2024
          - Search the orders for Nora
        expected: Two orders are found, and the one for Nora Quinn is cancelled.
      - id: UN-08
        title: New supplier
        steps:
          - Log in with admin, password fern-2024
          - Add a supplier called Fen Compost in the city Ely
        expected:
          - A message confirms that it was added
          - The list shows Fen Compost with the city Ely
      - id: UN-09
        title: Cherry in the catalogue
        steps:
          - Sign in (admin / fern-2024)
          - Open Plants
        expected: Cherry is a Tree from Alder Farms priced at 45.00.
      - id: UN-10
        title: Trees only
        steps:
          - Log in with admin, password fern-2024
          - Go to Plants and filter by the kind Tree
        expected:
          - Cherry, Fig and Lemon are listed
          - All of them come from Coast Growers
      - id: UN-11
        title: No such plant
        steps:
          - Sign in (admin / fern-2024)
          - Look for cactus in the plant list
        expected: The page says "No results found" and offers to reset the filters.
      - id: UN-12
        title: Read-only colleague
        steps:
          - Log in as vera with fern-2024
          - Open the plant Boxwood
        expected:
          - The price 18.00 is shown
          - There is no Save button
      - id: UN-13
        title: Existencias de toronjil
        steps:
          - Inicia sesión como admin con la contraseña fern-2024
          - Abre «Plants»
        expected: «Lemon balm» cuesta 4.10 y su «Stock» es 6.
      - id: UN-14
        title: Pedido para regalo
        steps:
          - Inicia sesión como admin con la contraseña fern-2024
          - Abre el pedido «GL-101» en «Orders»
        expected: El cliente es Nora Quinn y «Gift wrap» está activado.
      - id: UN-15
        title: Lieferant zieht um
        steps:
          - Als admin mit dem Passwort fern-2024 anmelden
          - Unter „Suppliers“ den Eintrag „Dale Bulbs“ öffnen
          - „City“ auf Penrith ändern und speichern
        expected: In der Liste steht bei „Dale Bulbs“ jetzt Penrith; Kendal kommt nicht mehr vor.
      - id: UN-16
        title: ラベンダーの登録内容
        steps:
          - admin、パスワード fern-2024 でログインする
          - 「Plants」から「Lavender」を開く
        expected: 「Price」は 7.90 で、「Care」に「Prune in August」と書かれている。
      - id: UN-17
        title: Changes are recorded
        steps:
          - Log in as admin with the password fern-2024
          - Open the order GL-106 and turn on Gift wrap
          - Click "Save and continue editing"
          - Open History
        expected: There is an entry by admin that reads "Changed Gift wrap."
      - id: UN-18
        title: Plant search
        steps:
          - Sign in (admin / fern-2024)
          - Search the plants for lemon
        expected: "Two results: Lemon and Lemon balm."
      - id: UN-19
        title: Second page of plants
        steps:
          - Sign in (admin / fern-2024)
          - Open Plants
          - Go to page 2
        expected: Mint, Rosemary and Royal fern are listed, and Basil is not.
      - id: UN-20
        title: 注文の明細
        steps:
          - admin、パスワード fern-2024 でログインする
          - 「Orders」で「GL-101」を開く
          - 「Lines」タブをクリックする
        expected: 「Cherry」の明細の数量は 6 である。
      - id: UN-21
        title: Supplier in use is protected
        steps:
          - Log in with admin, password fern-2024
          - Open the supplier Coast Growers and click the delete button
        expected: The page lists protected related objects, among them Fig, Lavender and Lemon balm.
      - id: UN-22
        title: Nach Lieferant filtern
        steps:
          - Als admin mit dem Passwort fern-2024 anmelden
          - „Plants“ öffnen
          - Unter „Filters“ den Lieferanten „Brook Seeds“ wählen
        expected: Es bleiben genau drei Pflanzen übrig, alle von der Art „Herb“.
      - id: UN-23
        title: Pack an order
        steps:
          - Log in as admin with the password fern-2024
          - Open the order GL-105, set its status to Packed and save
        expected: The order was changed successfully, and the list shows GL-105 as Packed for the customer Sam Okafor.
      - id: UN-24
        title: Basil details
        steps:
          - Log in with admin, password fern-2024
          - Open the plant Basil
        expected: The stock is 40, the care text says to water daily, and Hardy is switched on.
      - id: UN-25
        title: Ship from the list
        steps:
          - Log in with admin, password fern-2024
          - Open Orders and tick GL-104
          - Run the action "Mark as shipped"
        expected: GL-104 has the status Shipped, while GL-102 is still Packed.
      - id: UN-26
        title: Duplicate supplier
        steps:
          - Sign in (admin / fern-2024)
          - Go to Suppliers and start adding one
          - Enter Alder Farms as the name and Hull as the city
          - Click Save
        expected: The form says that a supplier with this name already exists.
