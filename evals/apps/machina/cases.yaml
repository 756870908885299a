name: Machina
modules:
  - name: Machina
    tests:
      - id: MC-01
        title: Pumpkin weights
        steps:
          - Open the Vegetables forum
          - Read the topic Giant pumpkin weigh-in
        expected: taro reports 41 kg, felix 38 kg and ines 14 kg.
      - id: MC-02
        title: Search for an ingredient
        steps:
          - Search the forum for "copper"
        expected: There is exactly one result, a post by felix in the Tomato blight thread.
      - id: MC-03
        title: Approve a waiting post
        steps:
          - Log in as the moderator mona (password compost-9)
          - Open the moderation queue
          - Open "Rhubarb crowns", approve it and confirm
          - Go to the Swap shop forum
        expected: Rhubarb crowns is among the topics, started by ines.
      - id: MC-04
        title: Gäste dürfen nur lesen
        steps:
          - Ohne Anmeldung das Forum „Pests“ öffnen
        expected: Das Thema „Slugs in the lettuce“ hat 2 Antworten, und eine Schaltfläche „New topic“ gibt es nicht.
      - id: MC-05
        title: Private forum
        steps:
          - Log in as taro with the password compost-9
        expected:
          - Notices, Swap shop and Chat are listed under Society
          - There is no forum called Committee
          - No Moderation queue link is offered
      - id: MC-06
        title: Advice on pruning
        steps:
          - As a guest, go to Fruit
          - Open Pruning apple trees
        expected: mona answers that February is fine for apples and that plums should be pruned in winter too.
      - id: MC-07
        title: 委員会フォーラム
        steps:
          - mona（パスワード compost-9）でログインする
          - 「Committee」の「Waiting list」を開く
        expected: 待機リストに23名いると書かれている。
      - id: MC-08
        title: Remove my topic
        steps:
          - Log in as felix, password compost-9
          - In Swap shop open "Old greenhouse glass"
          - Delete its only post and confirm
        expected: Swap shop no longer lists Old greenhouse glass; Wheelbarrow to lend is still there.
      - id: MC-09
        title: Normas del huerto
        steps:
          - Entra en «Notices»
          - Abre «Site rules»
        expected: Hay tres normas y la primera es «Lock the gate».
      - id: MC-10
        title: Search without a hit
        steps:
          - Type asparagus into the search box at the top
          - Click Search
        expected: Nothing is found.
      - id: MC-11
        title: パンくずリスト
        steps:
          - 「Pests」を開く
          - 「Slugs in the lettuce」をクリックする
        expected: パンくずリストは「Forum index」「Society」「Pests」「Slugs in the lettuce」の順に表示される。
      - id: MC-12
        title: Pachtgebühren
        steps:
          - Das Forum „Notices“ öffnen
          - Auf „Plot fees 2024“ klicken
        expected: Eine ganze Parzelle kostet 60 Pfund, eine halbe 30 Pfund, zahlbar bis zum 31. Mai.
      - id: MC-13
        title: Vote
        steps:
          - Log in as taro, password compost-9
          - Open Summer barbecue in the Chat forum
          - Choose Halloumi in the poll and submit the vote
        expected: Sausages and Halloumi stand at 50% each, and Corn has no votes.
      - id: MC-14
        title: Suscribirse a un tema
        steps:
          - Inicia sesión como felix con la contraseña compost-9
          - Abre «Netting for strawberries» en el foro «Fruit»
          - Pulsa «Subscribe» y confirma
        expected: El tema ofrece ahora «Unsubscribe».
      - id: MC-15
        title: Bad password
        steps:
          - Try logging in as ines with the password mulch
        expected: An error asks for a correct username and password, and I am not logged in.
      - id: MC-16
        title: Order of topics
        steps:
          - Click Vegetables
        expected: From the top, the topics are Sowing calendar, Giant pumpkin weigh-in, Tomato blight and Tomato varieties.
      - id: MC-17
        title: Subscriptions
        steps:
          - Log in as ines with the password compost-9
          - Click Subscriptions
        expected: She follows just two topics, Tomato blight and Pruning apple trees.
      - id: MC-18
        title: Start a topic
        steps:
          - Sign in as ines / compost-9
          - In the Chat forum, start a new topic with the subject "Hedgehog sighting" and the message "One was under the hedge by the gate."
        expected: The new topic opens with that subject as its heading, and the post is credited to ines.
      - id: MC-19
        title: Fruit on the index
        steps:
          - Open the home page
        expected: The Fruit forum ("Trees, canes and berries") holds 2 topics with 4 posts, the latest of them by ines.
      - id: MC-20
        title: Forum counters
        steps:
          - Look at the forum index without logging in
        expected: Vegetables has 4 topics and 13 posts, and its last post is by felix.
      - id: MC-21
        title: Editing my own post
        steps:
          - Log in as ines (compost-9)
          - Open Swap shop, then Spare seed trays
          - Edit the post so that its message reads "I have 5 trays left." and submit
        expected: The post says "I have 5 trays left." and the topic is now called "Spare seed trays (edited)".
      - id: MC-22
        title: Result of the date poll
        steps:
          - Log in as felix with compost-9
          - Open the Open day topic in Notices
        expected: The poll "Which date suits you?" has 4 votes in all, and 8 June leads with 75%.
      - id: MC-23
        title: Long threads are paged
        steps:
          - Go to Vegetables and open "Tomato blight"
          - Go to page 2
        expected: Two posts are shown, and in the last one felix says that he saved 15 plants.
      - id: MC-24
        title: Locked topic
        steps:
          - Log in as felix with compost-9
          - Open Notices > Plot fees 2024
        expected: The fees can be read, but there is no "Post reply" button.
      - id: MC-25
        title: Reply
        steps:
          - Given I am logged in as felix with password compost-9
          - And I am reading "Rain at last" in Chat
          - When I post the reply "The pond is full again"
        expected: Then my reply appears below the post by taro
      - id: MC-26
        title: Preview before posting
        steps:
          - Log in as taro (compost-9)
          - Open Shed colours in Chat and click Post reply
          - Write "Blue fades quickly" as the message
          - Click Preview, without submitting
        expected: A preview with that text is shown, and the form can still be submitted.
