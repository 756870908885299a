name: Syncthing
modules:
  - name: Syncthing
    tests:
      - id: SY-27
        title: Changing the folder type
        steps:
          - Expand Drafts and edit it
          - Under Advanced, set the folder type to Send Only
          - Save
          - If Drafts has folded up, open it again
        expected: The details of Drafts now give the type Send Only.
      - id: SY-28
        title: GUI settings
        steps:
          - Open the settings from the Actions menu
          - Select the GUI tab
        expected: '"Use HTTPS for GUI" is switched on.'
      - id: SY-29
        title: One folder at a time
        steps:
          - Expand Documents
          - Now expand Music
        expected: The folder ID tunes-03 is visible and docs-01 is not.
      - id: SY-30
        title: Sharing tab of Music
        steps:
          - Expand Music
          - Edit
          - Sharing tab
        expected: Laptop and NAS are both ticked.
      - id: SY-31
        title: Adding a device
        steps:
          - Click Add Remote Device
          - Paste the ID CFIHUDR-PLZU5L5-X5EBJRK-DPL3N3X-SX426NQ-XDHZG4F-EGGZW77-ZBYQ3QH
          - Name it Workshop
          - Save
        expected: Workshop appears among the remote devices.
      - id: SY-32
        title: Unsaved settings
        steps:
          - Open Actions > Settings
          - Change the device name to Atelier
          - Click Close
        expected: A dialog warns about unsaved changes and asks whether to discard them.
      - id: SY-33
        title: デバイスの表示順
        steps:
          - トップページを開く
          - Remote Devices の一覧を見る
        expected: Phone は NAS より上に表示されている。
      - id: SY-34
        title: Path is required
        steps:
          - Click Add Folder
          - Type something into Folder Path, then clear the field again
        expected: The form says that the path can't be blank.
      - id: SY-35
        title: Out of sync items
        steps:
          - Expand the device Laptop
          - Click the link beside Out of Sync Items
        expected: A dialog about the items that Laptop lacks opens, and it mentions the Documents folder.
      - id: SY-36
        title: Kennung des Laptops
        steps:
          - Klappe das Gerät NAS auf
          - Klappe dann das Gerät Laptop auf
        expected: Die Kennung (Identification) von Laptop ist AR66B5K.
      - id: SY-37
        title: ラベルとパスの連動
        steps:
          - Add Folder をクリックする
          - Folder Label に Invoices と入力する（保存はしない）
        expected: Folder Path の末尾が Invoices になる。
      - id: SY-38
        title: About
        steps:
          - Open the Help menu
          - Choose About
        expected: The dialog gives the version as v2.0.15.
      - id: SY-39
        title: Question before removal
        steps:
          - Expand the folder Leftovers and click Edit
          - Click Remove, but do not answer yet
        expected: The confirmation asks about removing the folder Drafts.
      - id: SY-40
        title: Buttons of a paused folder
        steps:
          - Find the Archive folder
          - Expand it
        expected: It has Resume and Edit buttons, but no Pause button of its own.
      - id: SY-41
        title: Entries of the Actions menu
        steps:
          - Load the page
          - Open the Actions menu
        expected: The menu contains Settings, Logs and About.
      - id: SY-42
        title: Versiones de Photos
        steps:
          - Desplegar la carpeta Photos y pulsar Edit
          - Abrir la pestaña File Versioning
        expected: Está seleccionado «Simple File Versioning».
      - id: SY-43
        title: Folders of the phone
        steps:
          - Open the dashboard
          - Expand Phone
        expected: Phone is paused, and Music is one of its folders.
      - id: SY-44
        title: Pull order
        steps:
          - expand Music > Edit
          - Advanced tab
        expected: "File Pull Order: Newest First"
      - id: SY-45
        title: Sharing a folder
        steps:
          - Expand Scratch and click Edit
          - On the Sharing tab, tick Kiosk
          - Save
          - Expand Scratch again if it has collapsed
        expected: The details of Scratch show that it is shared with Kiosk.
      - id: SY-46
        title: Removing a device
        steps:
          - Expand Spare
          - Edit > Remove
          - Answer Yes
        expected:
          - Spare is not listed any more.
          - Laptop is.
      - id: SY-47
        title: Retransmisión y NAT
        steps:
          - Abre Actions > Settings
          - Ve a la pestaña Connections
        expected: Ni «Enable NAT traversal» ni «Enable Relaying» están marcadas.
      - id: SY-48
        title: Resuming and pausing again
        steps:
          - Expand the folder Inbox
          - Click Pause
          - Once it is paused, expand it again and click Resume
        expected: Inbox is back to Unshared.
      - id: SY-49
        title: Komprimierung ändern
        steps:
          - Das Gerät Tablet aufklappen und auf Edit klicken
          - Im Reiter Advanced die Komprimierung auf „Off“ stellen
          - Speichern
          - Tablet wieder aufklappen, falls es zugeklappt ist
        expected: In den Details von Tablet steht bei Compression „Off“.
      - id: SY-50
        title: Rescan interval
        steps:
          - Expand Photos and press Edit
          - Open the Advanced tab
        expected: The full rescan interval is 3600 seconds, and watching for changes is off.
      - id: SY-51
        title: The same device twice
        steps:
          - Given I clicked Add Remote Device
          - When I enter the device ID L3WA3RA-ZVKBTPX-P3SL4BG-7WU4PDT-A4WHDEF-3VP7HLR-OCEJPG5-4D5FBAC
        expected: Then I am told that this device has been added before
      - id: SY-52
        title: Ignored devices
        steps:
          - Go to Actions, then Settings
          - Have a look at the Ignored Devices tab
        expected: It says there are none.
