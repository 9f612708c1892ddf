# In `text` and `ours`, each line is a paragraph. Double asterisks mark the words to stress.

chapters:
  goal: The idea
  setup: Setting up
  turn: Your turn
  tiles: Adding tiles
  building: Building
  power: Power lines
  scoring: Scoring
  end: The end
  house_rules: House rules
  gallery: All the tiles
  about: About these rules

counted:
  tiles: {one: 1 tile, other: "{count} tiles"}
  pawns: {one: 1 pawn, other: "{count} pawns"}
  markers: {one: 1 marker, other: "{count} markers"}
  structures: {one: 1 structure, other: "{count} structures"}
  sets: {one: one set, other: "up to {count} sets"}
  rounds: {one: 1 final round, other: "{count} final rounds"}
in_force: In force.
not_in_force: Not in force.
source: The Source
tile: Terrain tile
edges: {one: "1 edge of {edge}", other: "{count} edges of {edge}"}

pages:
  goal:
    title: Light up the valley
    text: |-
      Two to four players grow one river valley, tile by tile, and build one power grid on it.
      Everyone shares the grid. When power runs all the way from {start} to {finish}, every structure on that **line** lights up.
      Score sets of your own lit structures to earn **megawatts (MW)**. Whoever has the most at the end wins.
    step1: "**Lay** the land"
    step2: "**Build** a line"
    step3: "**Score** what lights up"
    tip: Turn the pages with the arrow keys or the mouse wheel. F1 opens this book at any time.
  box:
    title: What is in the box
    text: |-
      **Tiles** make the map. Each of a tile's six edges is field, river, lake or forest.
      **Structures** belong to nobody until they are built. Your **pawns** show which ones are yours.
      **Influence markers** earn MW when a rival builds on them.
    ours: |-
      We chose the tiles, the three colours of forest, how many structures and pawns there are, and what markers are worth.
    source: "**The Source**"
    tiles: "**Terrain:** {tiles}"
    pawns: "**{pawns}** for each player"
    markers: "**{markers}** for each player"
  setup:
    title: Setting up
    text: |-
      The **Source** goes in the middle. Shuffle the tiles: {open_tiles} go face up, {reserve_tiles} go to the **reserve**, and the rest are the **pile**.
      The reserve also keeps {reserved} of each kind. The others are the **supply**.
      Whoever last had an electric shock goes first. Before round 1, each player lays the pile's top tile, with no bonus and no scoring.
    ours: |-
      If that tile fits nowhere, discard it and take the next.
    source: The **Source**
    pile: The **pile**
    reserve: The **reserve**
    open: The **open tiles**, for anyone to take
    bonus: The **bonus tiles**, shuffled into a row
  turn:
    title: One action, and perhaps a score
    text: |-
      On your turn you must take **one main action**: add a tile, build or abandon.
      You may also **score {sets}**, before or after it.
      If no main action is possible, you **pass**, and may still score.
      Then the open tiles are refilled, to {open_tiles}.
    ours: |-
      You also pass if you have scored and could only abandon.
      While no open tile fits anywhere, all are discarded and replaced.
    tile: "**Add a tile**\nMake the map bigger, and take a bonus on it."
    build: "**or Build**\nPut a structure on an empty tile."
    abandon: "**or Abandon**\nTake your pawns back."
    score: "**And score, if you can**\nTurn a set of lit structures into MW."
  tiles:
    title: Adding a tile
    text: |-
      Take an open tile, turn it any way you like, and lay it **touching the map**.
      All the edges that touch must agree. **River meets river**, and **lake meets lake**.
      Fields and forests of every colour are all land, so they go together.
      A river flows either way, and may end at an empty space.
    rivers: River meets river.
    land: A forest may meet a field.
    tip: Turn a forest to face your own structures, and a field to face your rivals'.
  bonus:
    title: A bonus on your new tile
    text: |-
      Straight after adding a tile, you may do **one** more thing on that tile.
      Either **build** on it, using {bonus_pawns} instead of {build_pawns}.
      Or put one of your **influence markers** on it.
    ours: |-
      If you score after laying the tile, its bonus is lost, so take the bonus first.
      A short-circuited tile takes no marker.
    build: "**Build** on it, with {bonus_pawns}…"
    marker: …or leave a **marker** on it.
    tip: A bonus build costs pawns, but no rival can take that tile first.
  markers:
    title: Influence markers
    text: |-
      A marker is a bet that a rival will want that tile. It does not stop anyone from building there.
      When someone does, the marker goes back to its owner, who **gains its number in MW**.
      Building on your own marker only brings it back.
    ours: |-
      If its tile becomes short-circuited, a marker goes back for nothing.
    white: Red builds on White's marker. **White gains {gain} MW.**
    red: Red builds on Red's own marker, and **gains {gain} MW.**
    tip: Leave a marker on the very tile that a rival needs to finish a line.
  build:
    title: Building, and short-circuits
    text: |-
      Take any structure from the supply, and put it on a tile that has none. Stand **{build_pawns}** of yours beside it. Nobody builds on the Source.
      Three structures may **never all touch each other**, whoever owns them. That would be a **short-circuit**.
      A warning sign marks each tile where it would happen.
    ours: |-
      A new structure need not be connected to anything.
    built: Three in a row is fine, as the two ends do not touch.
  abandon:
    title: Abandoning
    text: |-
      Short of pawns? As your main action, choose **one or more** of your structures, and take back all their pawns, standing or lying.
      You **cannot score** in the same turn, before or after.
    ours: |-
      An abandoned structure stays on the map and still carries power. Nobody can ever own it again.
    before: Red's pawns have scored, and are lying down.
    after: Red takes them back. **The line stays lit.**
    tip: It takes a whole turn, so wait until you can bring many pawns back at once.
  lines:
    title: Making a line
    text: |-
      A **line** is a chain of structures, in the right order, from {start} to {finish}. The shortest has {shortest} structures.
      A line never uses a structure twice, but it may pass through other cities on its way.
      Every structure on a line is **energized**, and lights up.
    ours: |-
      Power passes between touching tiles, whoever owns the structures on them.
    live: A whole line. Every structure is **energized**.
    dark: A step is missing, so **nothing** lights up.
    tip: Before you finish a line, look at whose structures it will light.
  order:
    title: What feeds what
    text: |-
      Power only moves in a certain order. Each structure can **feed** just the ones after its arrow.
      On the map, a **cable** joins two neighbours when one can feed the other. It glows once they are on a whole line.
    ours: |-
      Where the chart lets a tower feed a tower, there may be any number of them in a row.
    tip: Leave an empty tile beside a new structure for the one that it must feed.
  networks:
    title: Branches and networks
    text: |-
      A line can **branch**. You can use a rival's line, and add just the last few structures yourself.
      Point at a dark structure on the map to see what it still needs.
    ours: |-
      A dead end is not energized. Nor is a loop whose only way out is the structure that it came in by.
      Lines that share a structure make one **network**.
    dark: Red's branch is a **dead end**, so it stays dark.
    live: Red's branch reaches {finish}, and **joins the network**.
  sets:
    title: Scoring a set
    text: |-
      Choose a **set** of structures from the chart. You gain its MW, plus **forests** and **high demand**.
      Then **lay their pawns down**. They come back only when you abandon.
    ours: |-
      The structures must be yours, energized and in one network, with their pawns standing. They need not touch.
      You score {sets} a turn. Only the value of 2 identical is the publisher's; we chose the others.
  forests:
    title: Forests add more
    text: |-
      For **each structure** in your set, look at the tiles around it.
      Find the **forest edges that face it**, and count those of one colour.
      Forest on the structure's own tile does not count.
    ours: |-
      The colour with the most edges is the one that counts. Each of its edges adds **{forest} MW**, every time.
    counted: "Yellow has the most edges facing the pole: {edges}. **That adds {value} MW.**"
    tip: Lay forests around a structure before you score it.
  demand:
    title: High demand
    text: |-
      The **first bonus tile** shows the structure that is in high demand.
      If your set has that structure, you gain **{demand} MW** more. You gain it once, however many it has.
    ours: |-
      That bonus tile then goes to the back of the row.
    before: A set with **{structure}** earns the bonus…
    after: …and after that, **{structure}** is in demand.
    tip: The second bonus tile tells you what will be in demand next.
  worked_score:
    title: Adding it all up
    text: |-
      Here Red scores a set from a finished line.
      First comes the value of the **set** itself.
      Then come the **forest edges** that face each of its structures. The picture tags each one.
      Last comes **high demand**: the first bonus tile shows {finish}.
    scored: Red has scored, so those pawns now **lie down**.
    tip: You never have to count. Your sets appear below the map, with the best first.
  end:
    title: The end of the game
    text: |-
      The end begins when the **last tile of the pile** is turned up. There are **{final_rounds}** to come.
      The **most MW** wins. In a tie, count pawns on the map, standing or lying, lit or not. Players who are still level share the win.
    ours: |-
      The reserve becomes the pile, and its structures join the supply. Once it is gone, open tiles are not replaced.
      The round in play is finished first.
    pile: "**The pile runs out.**\nThe reserve comes into play."
    rounds: "**Finish the round.**\nThen play {final_rounds}."
    most: "**Compare your MW.**\nThe most wins."
    tie: "**A tie?**\nThe most pawns on the map wins."
  house_rules:
    title: House rules
    text: |-
      You can switch these on when you set up a game. They stay the same until it ends.
      The two about **water** and **towers** come from the publisher's description of the game.
    ours: |-
      A short game uses only {short_game_tiles}, counting the open tiles and the reserve.
      Requiring a substation is another way to read the order of a line. Scoring two sets is our own variant.
  gallery:
    title: All the tiles
    text: The Source and **{tiles}**. Point at one to see it closely.
  about:
    title: About these rules
    text: |-
      **Eletrika** was designed by **Lucas M. Rodrigues**, and published by MeepleBR in 2022.
      This version is **unofficial**. Neither the designer nor the publisher made or approved it. If you enjoy it, look for the real box!
      We had a summary of the rules and the publisher's description, but no rule book and no list of pieces.
    ours: |-
      This badge marks what we decided in order to fill a gap. The printed game may differ.
    designer: A game by **Lucas M. Rodrigues** · MeepleBR, 2022
    badge: A rule with this badge is our own decision.
