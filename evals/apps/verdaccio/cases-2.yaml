name: Verdaccio
modules:
  - name: Verdaccio
    tests:
      - id: VE-27
        title: Peer-Abhängigkeit
        steps:
          - Öffne anchor-ui
          - Wechsle zu Dependencies
        expected: rope-utils ist die einzige Peer-Abhängigkeit.
      - id: VE-28
        title: Componentes documentados
        steps:
          - Abrir el paquete anchor-ui
          - Leer la tabla Components del readme
        expected:
          - La tabla recoge tres componentes.
          - Select existe desde la versión 1.4.
      - id: VE-29
        title: Distribution
        steps:
          - From the list, open tide-dates
          - Find Distribution in the sidebar
        expected: The file count is 8 and the licence is MPL-2.0.
      - id: VE-30
        title: Uplinks
        steps:
          - Click on rope-next
          - Click "Uplinks"
        expected: A message says that rope-next has no uplinks.
      - id: VE-31
        title: Staff package
        steps:
          - Sign in as ben (password registry-2024)
          - Go to /-/web/detail/@staff/badges
        expected:
          - The readme says "For staff only."
          - The author is Chloe Martin.
      - id: VE-32
        title: What a suggestion shows
        steps:
          - Focus the search field
          - Enter tide
        expected: There is a single suggestion, tide-dates, and it shows version 0.9.1.
      - id: VE-33
        title: ブラウザーの戻る
        steps:
          - 一覧から tide-dates を開く
          - 検索欄に buoy と入力し、候補の buoy-log を選ぶ
          - ブラウザーの「戻る」で前のページに戻る
        expected: tide-dates のページが表示され、説明は「Formats dates and times」である。
      - id: VE-34
        title: Verfügbare Sprachen
        steps:
          - Über das Zahnrad die Einstellungen öffnen
          - Zum Reiter Translations wechseln
        expected: Unter den Sprachen sind German und Spanish.
      - id: VE-35
        title: An older version
        steps:
          - Open the package buoy-log
          - On the Versions tab, click 1.0.0
        expected: The npm install command in the sidebar now names buoy-log@1.0.0.
      - id: VE-36
        title: Filled-in login form
        steps:
          - Open the login dialog
          - Type ben as the username and registry-2024 as the password, without submitting
        expected: The dialog's Login button has become clickable.
      - id: VE-37
        title: Ben Okafor's packages
        steps:
          - Go to the start page without logging in
          - Go through the authors in the list
        expected: Exactly two of the packages are by Ben Okafor.
      - id: VE-38
        title: Number of versions
        steps:
          - open tide-dates
          - versions tab
        expected: 4 versions in the history
      - id: VE-39
        title: 既定のログレベル
        steps:
          - パッケージ buoy-log を開く
          - Readme を読む
        expected: 既定のレベルは debug だと書かれている。
      - id: VE-40
        title: Required ranges
        steps:
          - Open dock-test
          - Open its dependencies
        expected: It needs tide-dates in the range ~1.1.0.
      - id: VE-41
        title: Back home
        steps:
          - Open dock-test
          - Click the logo in the header
        expected: The package list is shown again, including buoy-log and tide-dates.
      - id: VE-42
        title: Selected tab
        steps:
          - Open buoy-log
          - Click Versions
          - Click Dependencies
        expected: The Versions tab is the selected one.
      - id: VE-43
        title: Tags
        steps:
          - Given the anchor-ui page is open
          - When I look at the Versions tab
        expected:
          - Then there are two current tags
          - And next is 3.0.0-beta.1
      - id: VE-44
        title: Successor package
        steps:
          - Open rope-next
          - Look over the page
        expected: The page marks rope-next as deprecated.
      - id: VE-45
        title: Closing the login dialog
        steps:
          - Click Login
          - Close the dialog with its X
        expected: The username field is gone, and the packages are still listed.
      - id: VE-46
        title: Greeting
        steps:
          - Log in as ben, password registry-2024
          - Click the account icon at the top right
        expected: The menu greets ben by name and offers a way to log out.
      - id: VE-47
        title: Narrowing the versions
        steps:
          - Open anchor-ui
          - Go to Versions
          - Type ^1.0.0 in the version search box
        expected: The history is down to 1.4.2 and 1.0.0.
      - id: VE-48
        title: Tamaño de los paquetes
        steps:
          - Abre la página de inicio
          - Compara los tamaños de la lista
        expected: dock-test ocupa más que buoy-log.
      - id: VE-49
        title: Setting up npm
        steps:
          - Open the settings with the gear icon
          - Expand the npm section
        expected: One of the commands starts with "npm set registry".
      - id: VE-50
        title: Searching as a guest
        steps:
          - Stay logged out
          - Type billing into the search box
        expected: "@vault/billing is offered as a suggestion."
      - id: VE-51
        title: Logging out
        steps:
          - Log in as ada with the password registry-2024
          - Open the account menu at the top right and log out
          - Reload the page
        expected:
          - The Login button is back.
          - "@vault/billing is not in the list."
      - id: VE-52
        title: Keywords
        steps:
          - Open the package list
          - Look at the entry for tide-dates
        expected: Its keywords are dates and logging.
