name: Starlette Admin
modules:
  - name: Starlette Admin
    tests:
      - id: ST-01
        title: キャンセルされた診察
        steps:
          - reception（パスワード paws-2024）でログインする
          - 「Visits」を開く
        expected: 「Limping」は Rex の診察で「cancelled」、「Skin rash」は Luna の診察で「booked」になっている。
      - id: ST-02
        title: Login is refused
        steps:
          - Enter the user name reception and the password claws
          - Submit the form
        expected: '"Invalid username or password" is shown.'
      - id: ST-03
        title: Second page
        steps:
          - Sign in (reception / paws-2024)
          - Open the list of pets and go to the next page
        expected: "The page has three pets: Ziggy, Nala and Bello."
      - id: ST-04
        title: Book a visit
        steps:
          - Log in as reception with the password paws-2024
          - Create a visit with the reason Ear infection for the pet Otto on 2024-06-03, status booked, fee 55
          - Open the Visits list
        expected: Ear infection is listed for Otto as booked, with a fee of 55.
      - id: ST-05
        title: Alle Tiere auf einer Seite
        steps:
          - Als reception mit dem Passwort paws-2024 anmelden
          - „Pets“ öffnen
          - Die Seitengröße auf 25 stellen
        expected: Alle 13 Tiere stehen auf einer Seite, auch Thor und Ziggy.
      - id: ST-06
        title: Existencias de vacunas
        steps:
          - Inicia sesión como reception con la contraseña paws-2024
          - Abre «Supplies»
        expected: «Rabies vaccine» tiene 20 unidades en «Stock» y un mínimo de 8.
      - id: ST-07
        title: Dental visits
        steps:
          - Log in as reception with the password paws-2024
          - Open Visits and search for Dental
        expected:
          - Two visits are found
          - Dental cleaning is for Milo and costs 180
          - Dental check is for Bella and costs 40
      - id: ST-08
        title: Sign out
        steps:
          - Sign in (reception / paws-2024)
          - Log out through the user menu
        expected: The login form is back.
      - id: ST-09
        title: Delete several at once
        steps:
          - Log in as reception with the password paws-2024
          - Go to Supplies
          - Tick Leaflets 2022 and Leaflets 2023
          - Delete the selected rows and confirm
        expected: No leaflets are listed any more.
      - id: ST-10
        title: Details of a pet
        steps:
          - Given I am signed in as reception with password paws-2024
          - When I view Luna from the list of pets
        expected: Then I see that she belongs to Carla Ruiz and is allergic to penicillin
      - id: ST-11
        title: 飼い主を名前順に並べる
        steps:
          - reception / paws-2024 でログインする
          - 「Owners」を開き、「Name」の降順に並べ替える
        expected: Farid Aziz は Bruno Keller より上にあり、最後の行は Alice Moreau である。
      - id: ST-12
        title: Restock
        steps:
          - Log in as reception with the password paws-2024
          - Edit the supply Flea drops, set its stock to 53 and save
          - Look at the Supplies list
        expected: Flea drops has a stock of 53 and a minimum of 20.
      - id: ST-13
        title: Negative stock
        steps:
          - Sign in (reception / paws-2024)
          - Open Supplies and start a new one
          - "Name: Gloves, Stock: -5, Minimum: 10"
          - Save
        expected: The form stays open and complains "Stock cannot be negative".
      - id: ST-14
        title: Vaccination marks
        steps:
          - Sign in (reception / paws-2024)
          - Open Pets
        expected: Bella, Milo and Rex are all marked as vaccinated.
      - id: ST-15
        title: From a pet to its owner
        steps:
          - Log in as reception with the password paws-2024
          - In the Pets list, click the owner of Clover
        expected: Carla Ruiz's record opens. She lives in Ashford and her pets are Luna, Clover and Pepper.
      - id: ST-16
        title: Changing my mind
        steps:
          - Log in as reception with the password paws-2024
          - In Supplies click the delete icon of Syringes
          - Cancel the confirmation
        expected: Syringes is still listed, with 300 in stock.
      - id: ST-17
        title: Filter on weight
        steps:
          - Log in as reception with the password paws-2024
          - On the Pets page open Filters
          - Add the condition Weight greater than 20 and apply it
        expected: Only Bella, Rex and Thor remain.
      - id: ST-18
        title: Search for an owner
        steps:
          - Sign in (reception / paws-2024)
          - Go to Owners
          - Search for Keller
        expected: Bruno Keller is the only owner found.
      - id: ST-19
        title: Heaviest first
        steps:
          - Log in as reception with the password paws-2024
          - Sort the pets by weight, heaviest first
        expected: Thor is at the top, followed by Rex and then Bella.
      - id: ST-20
        title: New owner
        steps:
          - Log in as reception with the password paws-2024
          - Add an owner named Greta Olsen from Sandwich, phone 555-0190
          - Go to the list of owners
        expected: Greta Olsen is listed with that town and phone number.
      - id: ST-21
        title: Búsqueda sin resultados
        steps:
          - Entra con reception / paws-2024
          - En «Pets», busca «Garfield»
        expected: No aparece ninguna mascota.
      - id: ST-22
        title: Pets are paged
        steps:
          - Log in as reception with the password paws-2024
          - Click Pets
        expected: Ten rows are shown, and the footer says that there are 13 entries.
      - id: ST-23
        title: Hide a column
        steps:
          - Sign in (reception / paws-2024)
          - Open Owners
          - Under Columns, untick Phone and apply
        expected: The table has no Phone column now but still has Town.
      - id: ST-24
        title: Delete a supply
        steps:
          - Sign in (reception / paws-2024)
          - In Supplies, delete Old collars and confirm
        expected: Old collars is gone from the table, while Bandages remains.
      - id: ST-25
        title: Edit form is filled in
        steps:
          - Sign in (reception / paws-2024)
          - Open the edit form of the pet Kiwi
        expected: The form shows the species parrot and the weight 0.4, and Vaccinated is switched on.
      - id: ST-26
        title: Besuch abschließen
        steps:
          - "Anmelden: reception / paws-2024"
          - Unter „Visits“ den Eintrag „Claw trim“ bearbeiten
          - Den Status auf „done“ setzen und speichern
          - Die Liste „Visits“ ansehen
        expected: „Claw trim“ hat den Status „done“, „Hip X-ray“ weiterhin „booked“.
