name: Node-RED
modules:
  - name: Node-RED
    tests:
      - id: NR-01
        title: Cancel discards an edit
        steps:
          - Given I have opened the Boiler log node for editing
          - When I type Furnace log as its name
          - And I press Cancel
        expected: Then the node is still called Boiler log
      - id: NR-02
        title: Threshold
        steps:
          - Open the settings of the Too cold node
        expected: Its rule tests whether the payload is less than 21.
      - id: NR-03
        title: Flow umbenennen
        steps:
          - Auf den Reiter „Doorbell“ doppelklicken
          - Als „Name“ Porch eintragen und mit „Done“ bestätigen, ohne „Deploy“ zu drücken
        expected: Der dritte Reiter heißt jetzt „Porch“.
      - id: NR-04
        title: Valve delay
        steps:
          - In the Garden flow, open Valve pause
        expected: It delays each message for 15 seconds.
      - id: NR-05
        title: Versión
        steps:
          - Abre el menú principal, arriba a la derecha
        expected: El menú contiene «Import» y «Export» y muestra la versión «v4.0.9».
      - id: NR-06
        title: Range settings
        steps:
          - Go to Garden
          - Edit the To percent node
        expected:
          - The input range is 0 to 1000
          - The target range is 0 to 100
          - Rounding to the nearest integer is switched off
      - id: NR-07
        title: Rename a node
        steps:
          - Double-click the node Room sensor
          - Change its name to Sofa sensor and click Done. Do not deploy
        expected: The canvas shows Sofa sensor and the Deploy button has become enabled.
      - id: NR-08
        title: Import rejects rubbish
        steps:
          - Open the main menu and choose Import
          - Type hello into the text box
        expected: The dialog's Import button stays disabled.
      - id: NR-09
        title: Unsaved edits are lost
        steps:
          - Rename the node Boiler log to X and click Done
          - Without deploying, reload the page, accepting the browser's warning if there is one
        expected: The node is called Boiler log again.
      - id: NR-10
        title: New flow
        steps:
          - Add a flow with the plus button beside the tabs (don't deploy)
        expected: A fifth tab named Flow 1 appears.
      - id: NR-11
        title: Plantilla del timbre
        steps:
          - Ve a la pestaña «Doorbell»
          - Haz doble clic en el nodo «Greeting»
        expected: La plantilla es «Visitor at the {{payload}} door».
      - id: NR-12
        title: Switching flows
        steps:
          - Click the Garden tab
        expected: The canvas shows Soil probe and Valve pause, and no longer Room sensor.
      - id: NR-13
        title: Remove a node
        steps:
          - Double-click Cellar log and click Delete in its edit dialog, without deploying
        expected: Cellar log is gone from the canvas while Cellar sensor is still there.
      - id: NR-14
        title: Palette filter
        steps:
          - type link into the palette's filter
        expected: only link in, link call and link out are left in the palette
      - id: NR-15
        title: フローの説明
        steps:
          - 「Garden」タブをクリックする
        expected: サイドバーに「Waters the beds at dawn, never the lawn.」と表示される。
      - id: NR-16
        title: ノードの数
        steps:
          - 「Heating」タブのキャンバスを確認する
        expected: ノードは全部で4個あり、その中に「Too cold」がある。
      - id: NR-17
        title: Undo
        steps:
          - Select the Too cold node
          - Press the Delete key
          - Press Ctrl+Z
        expected: Too cold is back on the canvas.
      - id: NR-18
        title: Search the flows
        steps:
          - Type sensor into "Search flows" in the info sidebar
        expected: The results are Room sensor, Cellar sensor, Rain sensor and Soil probe.
      - id: NR-19
        title: Ring the bell
        steps:
          - Given the debug sidebar is open
          - When I switch to Doorbell and trigger the Front button node with its button
        expected: Then Chime log prints "Visitor at the back door"
      - id: NR-20
        title: Palette durchsuchen
        steps:
          - In das Feld „filter nodes“ so eingeben
        expected: Die Palette zeigt nur noch „sort“.
      - id: NR-21
        title: Disabled flow
        steps:
          - Double-click the Holiday tab
        expected: 'The dialog is titled "Edit flow: Holiday" and shows the flow as Disabled.'
      - id: NR-22
        title: Flow tabs
        steps:
          - Open the editor
        expected:
          - There are four flows, in the order Heating, Garden, Doorbell, Holiday
          - Deploy is disabled
      - id: NR-23
        title: Cellar reading
        steps:
          - Open the debug sidebar
          - Click the inject button of Cellar sensor
        expected: A debug message from Cellar log shows the value 12.
      - id: NR-24
        title: Scaling a reading
        steps:
          - Show the debug messages in the sidebar
          - Go to the Garden flow
          - Click the button on the left of the Soil probe node
        expected: Moisture log prints the number 40.
      - id: NR-25
        title: Cellar sensor settings
        steps:
          - Double-click Cellar sensor
        expected: The topic is cellar and the payload is 19.
      - id: NR-26
        title: Export of the current flow
        steps:
          - With Heating open, choose Export from the main menu
        expected: The dialog lists the nodes to export, among them Too cold and Chime log.
