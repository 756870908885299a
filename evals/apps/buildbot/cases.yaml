name: Buildbot
modules:
  - name: Buildbot
    tests:
      - id: BU-01
        title: Who broke the website
        steps:
          - Go to /#/builders and open website
        expected: The owner of the failed build is Tess.
      - id: BU-02
        title: Version must be a number
        steps:
          - Open sandbox from /#/builders and click Start build
          - Enter "latest" as the Version
          - Submit the dialog
        expected: The dialog stays open and says that the value does not match the pattern.
      - id: BU-03
        title: Tags of the website
        steps:
          - Go to /#/builders
        expected: The builder website has the tags web and docs.
      - id: BU-04
        title: 署名ステップの失敗
        steps:
          - /#/builders から mobile-app を開く
          - ビルド 2 を開く
        expected: sign ステップが失敗している。
      - id: BU-05
        title: The failing step
        steps:
          - Open the builder website from /#/builders
          - Open build 2
        expected:
          - The build is marked FAILURE.
          - Its compile step reports 18 files compiled.
      - id: BU-06
        title: No requests are waiting
        steps:
          - Open mobile-app from /#/builders
        expected: Under "Builds requests" it says None.
      - id: BU-07
        title: Rebuild
        steps:
          - As a writer I open the builder handbook from /#/builders
          - I open build 1
          - I press Rebuild
        expected: I am taken to build 2 of handbook.
      - id: BU-08
        title: Run the sandbox
        steps:
          - Open the builder sandbox from /#/builders
          - Click Start build
          - Keep the defaults and start the build
        expected: The build runs, and its greet step says "hello from the sandbox".
      - id: BU-09
        title: Step to the next build
        steps:
          - Open /#/builders and click website
          - Open build 2
          - Click Next
        expected: I am on build 3, whose test step says 42 tests passed.
      - id: BU-10
        title: Buscar un worker
        steps:
          - Abre /#/workers
          - Escribe oak en el buscador
        expected: Aparece oak y ya no aparece elm.
      - id: BU-11
        title: Packaging after a failed test
        steps:
          - Open /#/builders and click website
          - Open build 2
        expected: The steps include one named package.
      - id: BU-12
        title: History of the website
        steps:
          - Open the builder website from /#/builders
        expected: It has three builds, and build 3 was successful.
      - id: BU-13
        title: Mobile builds are green
        steps:
          - From /#/builders, open mobile-app
        expected: All of its builds were successful.
      - id: BU-14
        title: Vorgaben im Startdialog
        steps:
          - Unter /#/builders den Builder website öffnen
          - Auf „Start build“ klicken
        expected: Im Dialog steht bei Version 1.0 und bei reason „force build“.
      - id: BU-15
        title: Cancelled start
        steps:
          - Open mobile-app from /#/builders
          - Click Start build
          - Click Cancel
        expected: The builder now has three builds.
      - id: BU-16
        title: Search the builders
        steps:
          - open /#/builders
          - search for mobile
        expected: mobile-app is the only builder left
      - id: BU-17
        title: Versión de la primera entrega
        steps:
          - Abrir website desde /#/builders
          - Abrir la compilación 1
          - Ir a la pestaña «Build Properties»
        expected: La propiedad version vale 1.2.
      - id: BU-18
        title: Back up on demand
        steps:
          - Given I have opened the builder nightly from /#/builders
          - When I start a build with the reason "Before the move"
        expected: Then the build ends with SUCCESS
      - id: BU-19
        title: Nothing is running
        steps:
          - Open the home page
        expected: It welcomes me to buildbot and shows 0 builds running.
      - id: BU-20
        title: Workers
        steps:
          - Go to /#/workers
        expected: The workers are ash, elm and oak.
      - id: BU-21
        title: ビルドを実行したワーカー
        steps:
          - /#/builders から mobile-app を開く
        expected: ビルド 1 の所有者は Vera で、ワーカーは oak である。
      - id: BU-22
        title: All builders
        steps:
          - In the side menu, open Builds and then Builders
        expected: Five builders are listed, with handbook first.
      - id: BU-23
        title: Tippfehler im Handbuch
        steps:
          - Öffne /#/builders und dann handbook
          - Öffne Build 1
        expected: Der Schritt spellcheck meldet 25 Tippfehler.
      - id: BU-24
        title: Properties of a build
        steps:
          - Open mobile-app from /#/builders
          - Open its build 1
          - Switch to Build Properties
        expected: The property reason is Spring update.
      - id: BU-25
        title: Filter by tag
        steps:
          - Open /#/builders
          - Click the tag ops
        expected:
          - nightly and sandbox are listed.
          - website is not.
      - id: BU-26
        title: Recent builds of elm
        steps:
          - Open /#/workers
        expected: The recent builds of elm include a build of website.
