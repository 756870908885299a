name: Jupyter Notebook
modules:
  - name: Jupyter Notebook
    tests:
      - id: JN-01
        title: Top folder
        steps:
          - Sign in, the password is cloud-42
        expected: The file list has five folders, followed by contacts.txt, settings.py and stations.txt.
      - id: JN-02
        title: Run a notebook
        steps:
          - Log in (password cloud-42)
          - Open convert.ipynb from notebooks
          - Choose Run > Run All Cells
        expected: The last code cell prints 77.0.
      - id: JN-03
        title: ノートブックの一覧
        steps:
          - パスワード cloud-42 でログインする
          - notebooks フォルダを開く
        expected: ファイルは4つあり、すべて拡張子が .ipynb である。
      - id: JN-04
        title: Edits are saved
        steps:
          - Sign in, the password is cloud-42
          - Open drafts/todo.txt
          - Add the line "Oil the wind vane" at the end and save the file
          - Reload the editor's page
        expected: The file has both "Clean the rain gauge" and "Oil the wind vane".
      - id: JN-05
        title: Wrong password
        steps:
          - Enter the password cloud-24 and log in
        expected: '"Invalid credentials" is displayed, and no files are.'
      - id: JN-06
        title: Löschen abbrechen
        steps:
          - Mit dem Passwort cloud-42 anmelden
          - Im Ordner archive für report-2022.txt „Delete“ wählen
          - Die Rückfrage mit „Cancel“ beantworten
        expected: Der Dialog ist geschlossen und report-2022.txt steht weiterhin in der Liste.
      - id: JN-07
        title: Delete a file
        steps:
          - Log in (password cloud-42)
          - Delete obsolete.txt from the drafts folder, confirming when asked
        expected: obsolete.txt has disappeared, and letter.txt is still there.
      - id: JN-08
        title: Duplicate a file
        steps:
          - Sign in, the password is cloud-42
          - Open drafts
          - Right-click template.txt and choose Duplicate
        expected: The list has both template.txt and template-Copy2.txt.
      - id: JN-09
        title: Slash in a name
        steps:
          - Log in with the password cloud-42
          - Go to archive and try to rename report-2023.txt to a/b.txt
        expected: A Rename Error dialog says that this is not a valid name.
      - id: JN-10
        title: Back to the top
        steps:
          - Log in (password cloud-42)
          - Double-click the archive folder
          - Click the folder icon at the start of the breadcrumbs
        expected: stations.txt is listed again and report-2022.txt is not.
      - id: JN-11
        title: Make a folder
        steps:
          - Log in (password cloud-42)
          - Inside inbox, create a folder called photos
        expected: inbox contains a folder named photos.
      - id: JN-12
        title: Núcleo en ejecución
        steps:
          - Entrar con la contraseña cloud-42
          - Abrir rainfall.ipynb, de la carpeta notebooks
          - Volver a la pestaña del navegador con la lista de archivos y pulsar «Running»
        expected: rainfall.ipynb figura entre los núcleos en ejecución.
      - id: JN-13
        title: Sort by size
        steps:
          - Log in with the password cloud-42
          - Open the data folder
          - Sort it by file size, largest first
        expected: wind.csv is at the top and rain-2024.csv at the bottom.
      - id: JN-14
        title: Alarmgrenzen
        steps:
          - Melde dich mit dem Passwort cloud-42 an
          - Öffne die Datei settings.py
        expected: WIND_ALARM steht auf 75 und FROST_ALARM auf 2.
      - id: JN-15
        title: Rainfall table
        steps:
          - Log in with the password cloud-42
          - Open the notebook notebooks/rainfall.ipynb
        expected: In the table under "Rainfall 2024", Airfield has 48 in February.
      - id: JN-16
        title: Filter the list
        steps:
          - Given I am logged in with the password cloud-42
          - And I am in the data folder
          - When I switch on the file filter and type rain into it
        expected: Then only rain-2023.csv and rain-2024.csv are listed
      - id: JN-17
        title: File sizes
        steps:
          - Sign in, the password is cloud-42
          - Go into data
        expected: There are four files, and rain-2024.csv is 71 B in size.
      - id: JN-18
        title: Average of no readings
        steps:
          - Sign in, the password is cloud-42
          - Open notebooks/average.ipynb and run all its cells
        expected: The cell ends with a ValueError and a traceback.
      - id: JN-19
        title: New menu
        steps:
          - Sign in, the password is cloud-42
          - Click New
        expected: The menu offers Python 3 (ipykernel), Terminal, New File and New Folder.
      - id: JN-20
        title: アーカイブの内容
        steps:
          - パスワード cloud-42 でログインする
          - archive フォルダを開く
        expected: report-2023.txt と report-2024.txt の2つのファイルが表示される。
      - id: JN-21
        title: Actions for a file
        steps:
          - Log in (password cloud-42)
          - Select contacts.txt in the list, without opening it
        expected: The toolbar offers Download, Rename, Duplicate and Delete.
      - id: JN-22
        title: Rename a file
        steps:
          - Log in with the password cloud-42
          - In drafts, rename memo.txt to memo-june.txt
        expected:
          - memo-june.txt is listed
          - memo.txt isn't
      - id: JN-23
        title: Actions for two files
        steps:
          - Log in with the password cloud-42
          - Tick both contacts.txt and settings.py
        expected: The toolbar above the list offers Duplicate, Rename and Delete.
      - id: JN-24
        title: Station heights
        steps:
          - Log in (password cloud-42)
          - Open stations.txt
        expected: The file says that Harbour is at 88 m and opened in 2005.
      - id: JN-25
        title: Borrar las salidas
        steps:
          - Inicia sesión con la contraseña cloud-42
          - Abre frost.ipynb en la carpeta notebooks
          - En el menú «Edit», elige «Clear Outputs of All Cells»
        expected: "La salida «Frost days: 18» desaparece, pero el código de la celda sigue ahí."
      - id: JN-26
        title: Stored outputs
        steps:
          - Log in with the password cloud-42
          - Open rainfall.ipynb in the notebooks folder
        expected: 'Without running anything, the outputs "Total: 181" and "Wettest: 71" are there, and the conclusion names March as the wettest month.'
