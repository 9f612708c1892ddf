aim:
  points: {task: "Score {count} MW in this turn."}
theme:
  identical:
    name: More of the same
    idea: Which kind do you already have on the line? One more would make a better set.
    moral: Identical structures need not touch. They only have to share a network.
  different:
    name: The missing kind
    idea: Which kind does your set lack, and where would it have power at once?
    moral: Before you score, look for the build that makes the set larger.
  forests:
    name: Facing the forest
    idea: A new tile can turn a forest towards a structure that is already there.
    moral: Each neighbour that shows the commonest forest adds to the score.
  light:
    name: Lights on
    idea: Some structures are dark. One build would bring them power.
    moral: One link can light a whole branch, and your set with it.
  new_site:
    name: A new site
    idea: The place that you need has no tile yet. You can lay one and build on it, for 2 pawns.
    moral: Empty spaces are sites too, if a tile fits and you have the pawns.
  bridge:
    name: Bridging the gap
    idea: Look for a gap with no tile, between the line and what is dark.
    moral: A tile and a build in one turn can close a gap that nobody guards.
