name: react-admin
modules:
  - name: react-admin
    tests:
      - id: RA-01
        title: Rentals of a customer
        steps:
          - Sign in as mara, password pedal-19
          - Go to Customers and click Anna Berg
        expected: Her page lists three rentals, and only the one for Breeze is open.
      - id: RA-02
        title: Rows per page
        steps:
          - Sign in as mara with pedal-19
          - Set the rows per page of the bike list to 5
        expected: Five bikes are listed and there are three pages.
      - id: RA-03
        title: Add a station
        steps:
          - Sign in as mara / pedal-19
          - Add a station named Airport in the district East with 16 docks
        expected: The stations list has a row with Airport, East and 16.
      - id: RA-04
        title: Delete several customers
        steps:
          - Log in as mara, password pedal-19, and open Customers
          - Tick Olga Lind and Sam Field
          - Click Delete and confirm
        expected: Neither of the two is in the list any longer, and Keiko Mori still is.
      - id: RA-05
        title: Filter nach Typ
        steps:
          - Als mara mit dem Passwort pedal-19 anmelden
          - Bei „Bikes“ über „Add filter“ den Filter „Type“ hinzufügen
          - „cargo“ auswählen
        expected: "Es bleiben genau drei Räder übrig: Mule, Ox und Donkey."
      - id: RA-06
        title: Alquileres de Luis
        steps:
          - Entrar como mara con la contraseña pedal-19
          - En «Customers», abrir «Luis Prado»
        expected: Vive en Lund y su alquiler R-102, de la bicicleta «Mule», está en estado «overdue».
      - id: RA-07
        title: Refused login
        steps:
          - Sign in as mara with the password pedal-91
        expected: "\"Wrong username or password\" appears and the sign-in form stays."
      - id: RA-08
        title: Electric bikes
        steps:
          - Sign in as mara, password pedal-19, and look at the bikes
        expected: Mule, Ibex and Ox are all marked as electric.
      - id: RA-09
        title: Tick the whole page
        steps:
          - Log in as mara (pedal-19)
          - Tick the checkbox in the header row of the bikes table, and nothing else
        expected: The toolbar says 13 items selected.
      - id: RA-10
        title: Dearest bikes first
        steps:
          - Log in as mara / pedal-19
          - Sort the bikes by daily rate, highest first
        expected: The first three are Ox, Chamois and Falcon.
      - id: RA-11
        title: 貸出の明細
        steps:
          - mara（パスワード pedal-19）でサインインする
          - 「Rentals」を開く
        expected: R-105 の自転車は「Breeze」、日数は 4、合計は €90.00 である。
      - id: RA-12
        title: Nothing found
        steps:
          - Log in as mara with the password pedal-19
          - Type tandem into the search box above the bikes
        expected: The page says that no bikes were found and offers to clear the filters.
      - id: RA-13
        title: Nothing to save yet
        steps:
          - Log in as mara with the password pedal-19
          - Click the bike Ibex and change nothing
        expected: The name field holds Ibex and the Save button is disabled.
      - id: RA-14
        title: Search for a bike
        steps:
          - Log in (mara, pedal-19)
          - Search the bikes for comet
        expected: Two bikes are found, and Comet XL is at the Harbour station for €14.00.
      - id: RA-15
        title: Formular eines Fahrrads
        steps:
          - Als mara anmelden (Passwort pedal-19)
          - Das Rad „Breeze“ anklicken
        expected: Der Typ ist „city“, die Station ist „Old Town“ und der Schalter „Electric“ ist ausgeschaltet.
      - id: RA-16
        title: Second page
        steps:
          - Sign in as mara with the password pedal-19
          - In the list of bikes, go to the next page
        expected: Donkey, Tulip and Falcon are shown, as 11-13 of 13.
      - id: RA-17
        title: A station needs a name
        steps:
          - Sign in as mara with pedal-19
          - Go to Stations and click Create
          - Fill in only the district, East, and click Save
        expected: Name is flagged as required.
      - id: RA-18
        title: Correo no válido
        steps:
          - Iniciar sesión como mara con la contraseña pedal-19
          - Ir a «Customers» y pulsar «Create»
          - Escribir Pia Sand en «Name» y pia.example.org en «Email»
          - Pulsar «Save»
        expected: El formulario sigue abierto y bajo el correo aparece «Must be a valid email».
      - id: RA-19
        title: Rentals by total
        steps:
          - Sign in as mara, password pedal-19
          - Open Rentals
          - Click the Total header to sort ascending
        expected: The first three references are R-107, R-101 and R-104, in that order.
      - id: RA-20
        title: Upper limit of the rate
        steps:
          - Sign in as mara (password pedal-19)
          - Open the bike Ibex
          - Switch to the Pricing and service tab
          - Set the daily rate to 61 and try to save
        expected: The field complains that it must be 60 or less.
      - id: RA-21
        title: Sign out
        steps:
          - Sign in as mara with the password pedal-19
          - Open the profile menu and log out
        expected: The sign-in form is shown and the name Mara Jansen is not.
      - id: RA-22
        title: Service date
        steps:
          - Sign in as mara / pedal-19
          - Find Comet XL in the list of bikes
        expected: Its Serviced column reads 2024-03-04.
      - id: RA-23
        title: Overdue rentals
        steps:
          - Given I am signed in as mara with the password pedal-19
          - When I open Rentals and set the status filter to overdue
        expected: Then I see two rentals, one of Anna Berg and one of Luis Prado
      - id: RA-24
        title: New customer
        steps:
          - Log in as mara with pedal-19
          - Create the customer Nils Ek, nils@example.org, from Umea, with Member switched on
        expected: The customer list has Nils Ek in Umea, marked as a member.
      - id: RA-25
        title: A customer moves
        steps:
          - Sign in as mara with the password pedal-19
          - Under Customers, click Edit in Tom Reed's row
          - Change the city to Lulea
          - Save
        expected:
          - The list shows Lulea for Tom Reed
          - Anna Berg still lives in Malmo
      - id: RA-26
        title: 削除の取り消し
        steps:
          - ユーザー名 mara、パスワード pedal-19 でサインインする
          - 「Customers」で「Eva Holm」の行にチェックを入れる
          - 「Delete」をクリックし、確認ダイアログで「Cancel」を押す
        expected: ダイアログが閉じ、「Eva Holm」は一覧に残っている。
