name: Verdaccio
modules:
  - name: Verdaccio
    tests:
      - id: VE-01
        title: Author and version
        steps:
          - home page
          - find dock-test in list
        expected: by Chloe Martin, v4.0.0
      - id: VE-02
        title: Search suggestions
        steps:
          - Click into the search box
          - Type rope
        expected: rope-next and rope-utils are suggested, and nothing else.
      - id: VE-03
        title: Empty login form
        steps:
          - Click Login
          - Leave both fields empty
        expected: The dialog's Login button can't be pressed.
      - id: VE-04
        title: Seguir una dependencia
        steps:
          - Abrir dock-test
          - Ir a Dependencies
          - Hacer clic en buoy-log
        expected: Se abre la página de buoy-log, cuyo autor es Ben Okafor.
      - id: VE-05
        title: 一覧の並び順
        steps:
          - トップページを開く
          - パッケージ一覧を確認する
        expected: 先頭は anchor-ui で、最後は tide-dates である。
      - id: VE-06
        title: Ada's packages
        steps:
          - Log in as ada, password registry-2024
          - Reload the page
        expected: "@vault/billing is in the list, at version 7.0.1."
      - id: VE-07
        title: Deprecation notice
        steps:
          - Open the home page
          - Open rope-utils
        expected: A notice tells me to use rope-next instead.
      - id: VE-08
        title: The latest tag
        steps:
          - Go to the anchor-ui package
          - Open Versions
        expected: The tag latest points to 3.0.0-beta.1.
      - id: VE-09
        title: オプションの既定値
        steps:
          - パッケージ dock-test を開く
          - Readme の Options の表を確認する
        expected: retries の既定値は 4 である。
      - id: VE-10
        title: Unknown package
        steps:
          - Go to /-/web/detail/no-such-thing
          - Wait for the page to load
        expected: The page says that it couldn't be found.
      - id: VE-11
        title: Ben's packages
        steps:
          - Log in as ben with the password registry-2024
          - Reload the package list
        expected: Both @staff/badges and @vault/billing are listed.
      - id: VE-12
        title: Engines
        steps:
          - Open anchor-ui
          - Check the sidebar
        expected: The required Node.js version is >=9.
      - id: VE-13
        title: Development dependencies
        steps:
          - Given I opened the package anchor-ui
          - When I select "Dependencies"
        expected: Then rope-utils is listed under DevDependencies
      - id: VE-14
        title: Paquete sin dependencias
        steps:
          - Abre el paquete tide-dates
          - Ve a la pestaña Dependencies
        expected: Se indica que el paquete no tiene dependencias.
      - id: VE-15
        title: Public packages
        steps:
          - Open the registry without logging in
          - Scroll through the package list
        expected:
          - Six packages are listed.
          - None of them starts with @staff or @vault.
      - id: VE-16
        title: Version history
        steps:
          - Click buoy-log
          - Click the Versions tab
        expected: The history has three versions, with 1.2.3 on top.
      - id: VE-17
        title: Runtime dependencies
        steps:
          - Open anchor-ui
          - Switch to the Dependencies tab
        expected: Its regular dependencies are buoy-log and tide-dates, and no others.
      - id: VE-18
        title: From search to package
        steps:
          - Type dock in the package search
          - Pick the suggestion dock-test
        expected: I end up on dock-test's page, which describes it as "Runs tests in order".
      - id: VE-19
        title: Licence in the list
        steps:
          - Open the home page
          - Find buoy-log
        expected: buoy-log is under the MIT licence.
      - id: VE-20
        title: Configuration dialog
        steps:
          - Click the gear icon in the header
          - Stay on the Package Managers tab
        expected: There are sections for npm, yarn and pnpm.
      - id: VE-21
        title: Installationsbefehl
        steps:
          - Das Paket buoy-log öffnen
          - In der Seitenleiste den Abschnitt Installation ansehen
        expected: Der Befehl für yarn lautet „yarn add buoy-log@1.2.3“.
      - id: VE-22
        title: Status of the slider
        steps:
          - Open the package anchor-ui
          - Read the Components table in its readme
        expected: Slider is listed as stable.
      - id: VE-23
        title: Unterstützte Sprachen
        steps:
          - Öffne das Paket tide-dates
          - Lies die Readme
        expected: Unter „Locales“ stehen German, Spanish und Japanese.
      - id: VE-24
        title: Failed login
        steps:
          - Press Login
          - Use the username ben and the password wrong-guess, and submit
        expected:
          - An error says that the sign-in did not work.
          - The login dialog is still open.
      - id: VE-25
        title: Order of log levels
        steps:
          - Open buoy-log
          - Look at the list of levels in the readme
        expected: warn comes before info.
      - id: VE-26
        title: Opening a package
        steps:
          - Start on the package list
          - Click on tide-dates
        expected: The page of tide-dates opens with the Readme tab selected.
