name: Syncthing
modules:
  - name: Syncthing
    tests:
      - id: SY-01
        title: Malformed device ID
        steps:
          - Click Add Remote Device
          - Type ABC-123 as the device ID
        expected: The dialog says that the ID does not look valid, and the Save button remains enabled.
      - id: SY-02
        title: Rate limits of the NAS
        steps:
          - Expand NAS and click its Edit button
          - Switch to the Advanced tab
        expected: The incoming rate limit is 500 KiB/s.
      - id: SY-03
        title: Adding a folder
        steps:
          - Click "Add Folder"
          - Enter "Recipes" as the folder label
          - Click "Save"
        expected:
          - The dialog closes.
          - '"Recipes" is listed as Unshared.'
      - id: SY-04
        title: Details of Photos
        steps:
          - open home page
          - expand Photos
        expected:
          - folder type = Send Only
          - shared with NAS and Phone, nobody else
      - id: SY-05
        title: Versioning of Documents
        steps:
          - Expand Documents and press Edit
          - Go to the File Versioning tab
        expected: Simple File Versioning is selected, keeping 7 versions.
      - id: SY-06
        title: Who gets Documents
        steps:
          - Go to the main page
          - Expand the Documents folder
        expected: It is shared with Laptop and Phone.
      - id: SY-07
        title: Pausar un dispositivo
        steps:
          - Despliega el dispositivo Tablet
          - Pulsa su botón Pause
        expected:
          - Tablet aparece en pausa.
          - Laptop sigue desconectado.
      - id: SY-08
        title: Ordnertyp von Music
        steps:
          - Startseite öffnen
          - Den Ordner Music aufklappen
        expected:
          - Der Ordnertyp ist „Receive Only“.
          - Die Ordner-ID lautet tunes-03.
      - id: SY-09
        title: Name of this device
        steps:
          - Open the Actions menu
          - Pick Settings
        expected: The Device Name field holds Studio.
      - id: SY-10
        title: Folders of the NAS
        steps:
          - Given the dashboard is open
          - When I expand the remote device NAS
        expected:
          - Then its folders are Archive, Documents and Photos
          - And it has never been seen
      - id: SY-11
        title: Order of the folders
        steps:
          - Load the dashboard
          - Read the folder list from the top
        expected: Archive comes first, and Music is above Photos.
      - id: SY-12
        title: Showing the ID
        steps:
          - Click Actions
          - Click Show ID
        expected: A dialog with the identification of the device Studio opens, and it has a QR code.
      - id: SY-13
        title: Folder ID in use
        steps:
          - Start adding a folder
          - Replace the folder ID with docs-01
        expected:
          - A hint says the ID has to be unique.
          - Save is disabled.
      - id: SY-14
        title: Closing without saving
        steps:
          - Expand the device Kiosk and click Edit
          - Change its name to Lobby
          - Click Close
        expected: The device is now listed as Lobby.
      - id: SY-15
        title: デバイス名の変更
        steps:
          - デバイス Spare を展開して Edit を押す
          - デバイス名を Backup に変更する
          - 保存する
        expected: リモートデバイスの一覧に Backup があり、Spare はもうない。
      - id: SY-16
        title: Folder states
        steps:
          - Open the start page
          - Look at the Folders column
        expected: Archive is paused, while Documents is up to date.
      - id: SY-17
        title: フォルダーパスの編集
        steps:
          - フォルダー Music を展開する
          - Edit をクリックする
        expected: Folder Path は ~/Music で、編集できない。
      - id: SY-18
        title: Renaming a folder
        steps:
          - Expand Drafts and click its Edit button
          - Change the label to Sketches
          - Save
        expected: The folder list has Sketches and no longer has Drafts.
      - id: SY-19
        title: Compression for the laptop
        steps:
          - Expand NAS
          - Then expand Laptop
        expected: Laptop's compression is Metadata Only.
      - id: SY-20
        title: State of the laptop
        steps:
          - Open the app
          - Find Laptop under Remote Devices
        expected: Laptop is shown as Paused.
      - id: SY-21
        title: Pausing a folder
        steps:
          - Expand the Scratch folder
          - Pause it
        expected: Scratch now shows as Paused, and Music is still up to date.
      - id: SY-22
        title: Dateien in Documents
        steps:
          - Klappe den Ordner Photos auf
          - Klappe danach den Ordner Documents auf
        expected: Documents enthält laut „Local State“ 12 Dateien.
      - id: SY-23
        title: Presentador
        steps:
          - Desplegar el dispositivo NAS y pulsar Edit
          - Ir a la pestaña Sharing
        expected: La casilla Introducer está desmarcada.
      - id: SY-24
        title: Discovery settings
        steps:
          - Actions > Settings
          - Connections tab
        expected: Global Discovery is unticked and Local Discovery is ticked.
      - id: SY-25
        title: Ignore patterns
        steps:
          - Expand Photos
          - Edit
          - Open "Ignore Patterns"
        expected: The patterns include Thumbs.db.
      - id: SY-26
        title: Removing a folder
        steps:
          - Expand Leftovers and edit it
          - Click Remove
          - Confirm with Yes
        expected: Leftovers has disappeared from the folders, and Music is still there.
