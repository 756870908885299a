name: Radicale
modules:
  - name: Radicale
    tests:
      - id: RA-01
        title: Edit form is filled in
        steps:
          - Sign in as alice with the password agenda-2024
          - Hover over Family and click its Edit button
        expected: The Title field says Family and the Description field says Parents and cousins.
      - id: RA-02
        title: Own address
        steps:
          - Sign in as dan with the password agenda-2024
          - Create a Tasks collection with the HREF shopping and the title Groceries
        expected: The address shown for Groceries contains /dan/shopping/.
      - id: RA-03
        title: Ninguna colección vacía
        steps:
          - Entrar como alice con la contraseña agenda-2024
        expected: Todas sus colecciones contienen al menos un elemento.
      - id: RA-04
        title: New calendar
        steps:
          - Sign in as cora with the password agenda-2024
          - Create a collection of the type Calendar, titled Yoga, with the description Tuesday classes
        expected: A card for Yoga appears, described as Tuesday classes.
      - id: RA-05
        title: Log out
        steps:
          - Sign in as alice with the password agenda-2024
          - Log out
        expected: The Sign in form is shown, and the Work calendar is not.
      - id: RA-06
        title: 編集画面の種類
        steps:
          - alice / agenda-2024 でサインインする
          - Choir の編集画面を開く
        expected: Type では「tasks」が選択されている。
      - id: RA-07
        title: Deletion warning
        steps:
          - Sign in as alice with the password agenda-2024
          - Click the Delete button of Clients, and go no further
        expected: The page says that the action can be reversed.
      - id: RA-08
        title: Collections are private
        steps:
          - Sign in as ben with the password agenda-2024
        expected: Football is shown, while Alice's Choir is not.
      - id: RA-09
        title: Rename a calendar
        steps:
          - Given I am signed in as ben with agenda-2024
          - When I edit the collection Holidays
          - And I change its title to Vacations and save
        expected: Then there is a card Vacations and no card titled Holidays
      - id: RA-10
        title: Kind of the chores
        steps:
          - Sign in as alice with the password agenda-2024
          - Look at the card of Chores
        expected: Chores is an address book.
      - id: RA-11
        title: Deleting needs the phrase
        steps:
          - Sign in as ben with the password agenda-2024
          - Start to delete Diary
          - Type "yes" in the box and click Delete
        expected: I am asked to type DELETE in the confirmation field.
      - id: RA-12
        title: Editing keeps the entries
        steps:
          - Sign in as ben with the password agenda-2024
          - Edit Neighbours
          - Change the description to Oak Street and save
        expected: Neighbours is described as Oak Street and has 3 items.
      - id: RA-13
        title: 連絡先の件数
        steps:
          - alice / agenda-2024 でサインインする
        expected: Family には5件、Work には4件のアイテムがある。
      - id: RA-14
        title: Overview of one user
        steps:
          - Sign in as alice with the password agenda-2024
        expected:
          - The page is titled alice's Collections.
          - It shows five collections.
      - id: RA-15
        title: Beschreibung des Fußballkalenders
        steps:
          - Als ben anmelden (Passwort agenda-2024)
        expected: Die Beschreibung von „Football“ lautet „Spring jobs“.
      - id: RA-16
        title: Order of the cards
        steps:
          - As alice (password agenda-2024) I sign in and look over my collections
        expected: Family comes before Clients.
      - id: RA-17
        title: Address of a calendar
        steps:
          - Sign in as alice with the password agenda-2024
        expected: The first address on the Work card ends in /alice/work/.
      - id: RA-18
        title: Size of the choir calendar
        steps:
          - Sign in as alice with the password agenda-2024
        expected: The Choir calendar has 3 items.
      - id: RA-19
        title: Wrong password
        steps:
          - Try signing in as alice with the password agenda-2023
        expected: I stay on the sign-in form and none of her collections is shown.
      - id: RA-20
        title: Empty address book
        steps:
          - log in as alice / agenda-2024
          - find Clients
        expected: it is an address book with no items
      - id: RA-21
        title: HREF is required
        steps:
          - Sign in as dan with the password agenda-2024
          - Start creating a new collection
          - Clear the HREF field and press Create
        expected: An error says that HREF is empty.
      - id: RA-22
        title: Cancelled collection
        steps:
          - Sign in as cora with the password agenda-2024
          - Click the plus button
          - Enter the title Pottery
          - Click Cancel
        expected: Pottery is among the collections.
      - id: RA-23
        title: Subscriptions have a source
        steps:
          - Sign in as dan with the password agenda-2024
          - Open the form for a new collection
          - Select the type Webcal
        expected: The form shows a Source field.
      - id: RA-24
        title: Edición cancelada
        steps:
          - Inicia sesión como ben con la contraseña agenda-2024
          - Edita la colección Garden
          - Cambia el título a Huerto y pulsa Cancel
        expected: La colección sigue llamándose Garden.
      - id: RA-25
        title: Delete a finished project
        steps:
          - Sign in as ben with the password agenda-2024
          - Click Delete on the card Old project
          - Type DELETE in the box and confirm
        expected:
          - Old project is gone.
          - Garden is still there.
      - id: RA-26
        title: Neues Adressbuch
        steps:
          - Melde dich als cora mit dem Passwort agenda-2024 an
          - Lege eine Sammlung vom Typ „Address book“ mit dem Titel „Verein“ an
        expected: „Verein“ wird angezeigt und enthält noch keine Einträge.
