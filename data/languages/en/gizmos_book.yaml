# In `text` and `ours`, each line is a paragraph. Double asterisks mark the words to stress.

chapters:
  goal: The idea
  setup: Setting up
  cards: Reading a card
  turn: Your turn
  chains: Chain reactions
  converters: Converters
  upgrades: Upgrades
  end: The end
  gallery: All the cards
  about: About these rules

counted:
  cards: {one: 1 card, other: "{count} cards"}
  spheres: {one: 1 sphere, other: "{count} spheres"}
  gizmos: {one: 1 gizmo, other: "{count} gizmos"}
  points: {one: 1 point, other: "{count} points"}
facts: "Level {level} · Cost: {cost} {energy} · {points}"
starting_card: "Starting gizmo · {points}"

pages:
  goal:
    title: Build a marvellous machine
    text: |-
      Two to four inventors collect **energy spheres**, and spend them on machines called **gizmos**.
      Each gizmo gives you something extra when you do the right thing. One can set off another, and another, in a **chain reaction**.
      Gizmos are worth **points**. Whoever has the most at the end wins.
    step1: "**Pick** energy"
    step2: "**Build** gizmos"
    step3: "**Score** points"
    tip: Turn the pages with the arrow keys or the mouse wheel. F1 opens this book at any time.
  setup:
    title: Setting up
    text: |-
      Shuffle a **deck** for each of the three levels, with {deck1}, {deck2} and {deck3} cards. The rest sit the game out, unseen.
      Turn cards up to make the **display**: {display1} of level 1, {display2} of level 2 and {display3} of level 3.
      The spheres go into the **dispenser**, which rolls {row} into the **energy row**.
      Choose who starts, or let chance pick.
    display: The **display**. A gap is filled at once, while its deck lasts.
    energies: The four kinds of **energy**
  lab:
    title: Your lab
    text: |-
      You begin with one **starting gizmo** already built, and three limits.
      Your **energy ring** holds {storage}.
      Your **archive** holds {archive}.
      A **research** shows you {research}.
      Upgrades can raise all three.
    start: Your **starting gizmo**
    storage: "**Energy ring:** {storage}"
    archive: "**Archive:** {archive}"
    research: "**Research:** {research}"
    tip: Read your starting gizmo. It can help you from your very first turn.
  anatomy:
    title: Reading a card
    text: |-
      Read the strip at the top from left to right: **when you do this**, then **you may have that**.
      A card's **colour** is the energy that pays for it. A card of every colour takes any mix.
      The **star** shows its points, and the diamonds show its **level**.
      During a game, point at any card to read it in words.
    trigger: "**Trigger**\nWhen you do this…"
    effect: "**Effect**\n…you may have this"
    level: "**Level**"
    cost: "**Cost**\nin spheres"
    points: "**Points**\nat the end"
    tip: Choose gizmos whose trigger is something that you do often.
  kinds:
    title: Five kinds of gizmo
    text: |-
      A gizmo that you build goes under your dashboard, with the others of its kind.
      **Build, pick and file** gizmos wait for you to do that action. Then they **fire**.
      **Converters** and **upgrades** never fire. They help you pay, or change a rule for you.
    build: "**Build gizmos** fire when you build."
    pick: "**Pick gizmos** fire when you pick."
    file: "**File gizmos** fire when you file."
    converter: "**Converters** change your energy as you pay."
    upgrade: "**Upgrades** work all the time, or at the end."
    tip: A cheap gizmo that you build early has the whole game to pay you back.
  turn:
    title: One action a turn
    text: |-
      On your turn, take **one** of these four actions.
      Then use any of your gizmos that have **fired**. They can give you more actions, which fire more gizmos.
      When you have finished, end your turn.
    ours: |-
      You pass only if none of the four is possible.
    pick: "**Pick**\nTake a sphere from the energy row."
    build: "**or Build**\nPay for a card, and make it your gizmo."
    file: "**or File**\nKeep a card to build later."
    research: "**or Research**\nLook through a deck for a better card."
  pick:
    title: Pick
    text: |-
      Take **any one sphere** from the energy row, and put it in your ring. A random sphere rolls out to replace it.
      You need **room in your ring**. You may never go over its limit, swap a sphere or throw one away.
    ours: |-
      If the dispenser ever runs dry, the row stays short until spheres are spent.
    row: Choose from the **energy row**.
    room: There is room.
    full: A full ring cannot pick.
    tip: Choose a card first, and then collect its colour.
  build:
    title: Build
    text: |-
      Choose a card from the **display** or from **your archive**.
      Pay its cost in spheres **of its colour**. They go back into the dispenser.
      The card is now your gizmo. It does not fire on its own build, but it works from then on, **even in this turn**.
    paid: Two atomic spheres pay for this card.
    tip: Building makes room in your ring for the spheres that your gizmos give.
  file:
    title: File
    text: |-
      Want a card that you cannot pay for yet? Move it from the display to your **archive**, if there is room.
      Filing is free. Everyone can see the card, but **only you can build it**.
      It does nothing, and scores nothing, until you do.
    keep: "**File** it now, so that nobody else takes it…"
    later: …and **build** it when you have the energy.
    tip: You can also file a card that a rival is saving up for.
  research:
    title: Research
    text: |-
      Choose a deck that still has cards. **In secret**, look at as many from its top as your research limit, or all that are left.
      You may **build one** or **file one**, in the usual way, or take none.
      Put the rest **under that deck**, in the order you like. Gizmos that fired wait until you have.
    look: At first, you look at **{research}**.
    build: "**Build** one…"
    file: …or **file** one…
    neither: …or put them **all back**.
    tip: Research with a full ring, so that you can build what you find.
  chain:
    title: Chain reactions
    text: |-
      Each file, pick or build **fires** all your gizmos that wait for it, even when it came from a research or another gizmo.
      Finish what you are doing, then use fired gizmos one by one, **in any order**. You may leave one for later in the turn, or not use it.
      **Each gizmo works once a turn**, but there is no limit to how many do.
    built: You **build** a heat card, and two gizmos fire.
    scorer: One **gains a point**.
    picker: The other lets you **pick**. You take an atomic sphere…
    drawer: …which fires a third, for a **random sphere**!
  triggers:
    title: "Icons: what fires a gizmo"
    text: |-
      The icons **before the arrow** say what a gizmo waits for.
      Only **your own** actions fire your gizmos.
      A random sphere from the dispenser is **not a pick**, so it fires nothing.
    file: You **file** a card.
    claw: You **pick** the colour shown from the row.
    build: You **build** a card of the sort shown.
    any_card: A card's **colour**. One like this counts as every colour.
    archive: The card is built **from your archive**.
    level_2: The card is of this **level**.
    or: "**Either** colour will do."
    tip: Gizmos with the same trigger all fire together, so collect them.
  effects:
    title: "Icons: what a gizmo gives"
    text: |-
      The icons **after the arrow** say what you get. You can use a gizmo only while it can do something.
      You take only as many spheres as **fit in your ring**. If you stop picking early, the gizmo is still spent.
      A free build fires gizmos like any other.
    ours: |-
      Victory tokens never run out.
    draw: Draw a **random sphere** from the dispenser.
    pick: "**Pick** a sphere from the row."
    points: Gain that many **points**, in tokens.
    file: "**File** a card."
    research: "**Research** a deck."
    free: Build a card of the level shown **for free**, from the display or your archive.
  converters:
    title: Converters
    text: |-
      Converters work **while you pay**. Some change a sphere's colour, and some count one sphere as two.
      Each works **once a turn**. If it has two parts, you may use either or both.
      Nothing that you convert is kept.
    ours: |-
      Using any part of a converter spends all of it for the turn.
  payment:
    title: Paying through converters
    text: |-
      Use converters **in any order**. One may work on what another has just made.
      Discounts always come off the cost first. A discount is not a sphere, so it cannot be converted.
      If there are several ways to pay, **you choose**.
    ours: |-
      A payment must need every sphere and every converter in it. You cannot add a spare one.
    wanted: You have **one electric** sphere, and the card costs **two atomic**.
    paid: Make it heat, double it, and make both atomic.
  upgrades:
    title: Upgrades
    text: |-
      An upgrade works **from the moment you build it**. Several of the same sort add up.
      **Discounts** can bring a cost down to 0.
      Some cards **close an action**, even through other gizmos. You can still build cards that you filed before.
      Cards with a flag give **extra points at the end**.
    tip: A bigger ring lets you save up for the dearest cards.
  end:
    title: The end of the game
    text: |-
      The end comes when anyone has **{gizmos}**, counting the starting one, or **{level3} of level 3**.
      **Finish that round**, so that everyone has had the same number of turns.
    ours: |-
      The game also ends after a round in which everyone passed, or after round {rounds}.
    many: "**{gizmos}** in all…"
    grand: …or **{level3}** of level 3.
    tip: Check the scores before you build the gizmo that ends the game.
  score:
    title: Who wins
    text: |-
      Add up the **stars** on your gizmos, your **victory tokens**, and what your **end-of-game cards** give. The most points wins.
      **In a tie**, the player with more gizmos wins, then the one with more spheres, then the one who plays later in the round.
      The score that you see during play is what you would have if the game ended now.
    built: The **stars** on the gizmos that you have built
    tokens: Your **victory tokens**
    spheres: The last card scores **each sphere** in your ring
    total: Points
  gallery:
    title: All the cards
    text: The box has **{cards}**. Point at one to see it closely, and to read what it does.
  about:
    title: About these rules
    text: |-
      **Gizmos** was designed by **Phil Walker-Harding**, and published by CMON in 2018.
      This version is **unofficial**. Neither the designer nor the publisher made or approved it. If you enjoy it, look for the real box!
      The words and the pictures here are our own.
    ours: |-
      This badge marks our ruling on a point that the printed rules leave open.
    designer: A game by **Phil Walker-Harding** · CMON, 2018
    badge: A rule with this badge is our own decision.
