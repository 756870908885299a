name: AdminJS
modules:
  - name: AdminJS
    tests:
      - id: AJ-01
        title: Owner contact details
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open the navigation and go to Practice > Owners
        expected: Bruno Keller lives in Milton and his phone number is 555-0121.
      - id: AJ-02
        title: Bad login
        steps:
          - Try to log in as desk@vet.example with the password claws-2023
        expected: The login form stays, with a message about a wrong email and/or password.
      - id: AJ-03
        title: Pet count and paging
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open the Pets list (side menu, under Practice)
        expected: The counter next to the heading says 13, and the first page has 10 rows.
      - id: AJ-04
        title: Register an owner
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Go to Owners, in the Practice menu
          - "Create a new owner: Gwen Price, gwen@post.example, town Redhill"
        expected: A success message appears and Gwen Price is in the list with Redhill as her town.
      - id: AJ-05
        title: Heaviest first
        steps:
          - Sign in (desk@vet.example / paws-2024)
          - Open Practice > Pets
          - Sort by Weight, descending
        expected: Rex is at the top of the list.
      - id: AJ-06
        title: Nach Tierart filtern
        steps:
          - Als desk@vet.example mit dem Passwort paws-2024 anmelden
          - Im Menü unter „Practice“ die Liste „Pets“ öffnen
          - Nach „Species“ Rabbit filtern
        expected: "Es bleiben genau zwei Tiere übrig: Clover und Hazel."
      - id: AJ-07
        title: Second page
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open Pets under Practice
          - Go to page 2
        expected: Rex, Toby and Ziggy are listed, Bella is not.
      - id: AJ-08
        title: Record view of a cat
        steps:
          - Given I am logged in as desk@vet.example with paws-2024
          - And I have opened Practice > Pets
          - When I click the row of Luna
        expected: Then her record shows a Cat that belongs to Carmen Vega and is vaccinated
      - id: AJ-09
        title: Invalid address
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Practice > Owners > Create new
          - Type Hugo Lang as the name and hugo-at-post as the email
          - Save
        expected: The form stays open and says "Not a valid address" at the Email field.
      - id: AJ-10
        title: Correct the stock
        steps:
          - Sign in (desk@vet.example / paws-2024)
          - In Practice > Supplies, edit Flea drops
          - Change the stock to 42 and save
        expected: The list shows Flea drops with a stock of 42, still on shelf B1.
      - id: AJ-11
        title: Visitas sin pagar
        steps:
          - Iniciar sesión como desk@vet.example con la contraseña paws-2024
          - Abrir «Visits» en el menú «Practice»
        expected: La visita «Sore paw» es de Rex, cuesta 70 y no está pagada.
      - id: AJ-12
        title: Delete a supply
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open Supplies from the Practice menu
          - Delete Expired wipes and confirm
        expected: Expired wipes is no longer in the table. Bandages still is.
      - id: AJ-13
        title: 飼い主へのリンク
        steps:
          - desk@vet.example（パスワード paws-2024）でログインする
          - メニューの「Practice」から「Pets」を開く
          - Kiwi の行にある飼い主のリンクをクリックする
        expected: Fumio Abe の詳細が表示され、「Town」は Oakley である。
      - id: AJ-14
        title: Filter by part of a name
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open Practice > Pets and click Filter
          - Enter Mil as the name and apply the changes
        expected: Milo is the only pet found.
      - id: AJ-15
        title: Book a visit
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Under Practice > Visits, add a visit titled Booster shot for the pet Toby with a fee of 35. Leave Paid unticked.
        expected: The visits table has a row Booster shot with Toby, 35 and No under Paid.
      - id: AJ-16
        title: Filter that matches nothing
        steps:
          - Sign in (desk@vet.example / paws-2024)
          - Filter the Owners list (Practice menu) by the town Atlantis
        expected: The page says there are no records.
      - id: AJ-17
        title: Bearbeitungsformular
        steps:
          - Mit desk@vet.example und paws-2024 anmelden
          - Unter „Practice“ „Pets“ öffnen
          - Den Datensatz Pepper öffnen und auf „Edit“ klicken
        expected: Im Feld „Weight“ steht 9, und „Vaccinated“ ist angehakt.
      - id: AJ-18
        title: Remove several at once
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open Practice > Supplies
          - Tick Old leaflets and Torn blankets
          - Click "Delete all" and confirm the removal
        expected:
          - Neither Old leaflets nor Torn blankets is in the list
          - Syringes is in the list
      - id: AJ-19
        title: Mark a visit as paid
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open the visit Wing clip (Practice > Visits) for editing
          - Tick Paid
          - Click Save
        expected: Wing clip now has Yes under Paid, and Ear infection still has No.
      - id: AJ-20
        title: Negative stock
        steps:
          - Sign in (desk@vet.example / paws-2024)
          - Practice > Supplies > Create new
          - Enter the name Tweezers and a stock of -5, then save
        expected: The record is refused, and the Name field shows "Must be zero or more".
      - id: AJ-21
        title: Cancelar un borrado
        steps:
          - Entrar con desk@vet.example y la contraseña paws-2024
          - Abrir «Practice» > «Supplies» y hacer clic en Gloves
          - Pulsar «Delete» y cancelar en el diálogo
        expected: El diálogo se cierra y sigue viéndose la ficha de Gloves con 250 en «Stock».
      - id: AJ-22
        title: Two filters together
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Go to Practice > Pets
          - Filter on species Dog and Vaccinated No
        expected: Pepper is the only result.
      - id: AJ-23
        title: 町で絞り込む
        steps:
          - desk@vet.example（パスワード paws-2024）でログインする
          - 「Practice」の「Owners」を開く
          - 「Filter」で「Town」に Ashford を入力して適用する
        expected: Alice Moore と Erin Moore の2件が表示される。
      - id: AJ-24
        title: Selecting rows
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Open Practice > Pets
          - Tick the checkbox in the table header
        expected: The table says that 13 records are selected.
      - id: AJ-25
        title: Oldest pet
        steps:
          - Sign in (desk@vet.example / paws-2024)
          - Open Pets from the Practice menu
          - Click the Born column header so that the earliest date comes first
        expected: Oscar, born 2015-06-19, is first and Rex is second.
      - id: AJ-26
        title: Log out
        steps:
          - Log in as desk@vet.example with the password paws-2024
          - Log out through the user menu at the top right
        expected: The login form is back.
