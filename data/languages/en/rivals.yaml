seat_name: "{name} ({level})"
named: "{name} ({level} bot)"
heading: "{name}, {animal}"
rank: "Bot, level {rank} of {ranks}: {level}"
rating: Rating {rating}
measured:
  one: "Rating {rating}, from {count} game against other bots."
  other: "Rating {rating}, from {count} games against other bots."
novice:
  level: novice
  name: Pipoca
  animal: the capybara
  about: Grabs what looks nice now, and plans nothing.
easy:
  level: easy
  name: Dengo
  animal: the sloth
  about: Takes it easy, and looks no further than its nose.
casual:
  level: casual
  name: Guaraná
  animal: the tree frog
  about: Jumps at a good chance, but misses a few.
medium:
  level: medium
  name: Caju
  animal: the toucan
  about: Plays a sound game, but is sometimes too hasty.
sharp:
  level: sharp
  name: Faísca
  animal: the lion tamarin
  about: Quick to spot a trick, and seldom slips.
strong:
  level: strong
  name: Trovão
  animal: the caiman
  about: Builds patiently, and snaps up what you leave.
hard:
  level: hard
  name: Rajada
  animal: the harpy eagle
  about: Sees far, and swoops on every mistake.
expert:
  level: expert
  name: Rainha
  animal: the jaguar
  about: Thinks deepest, and has your reply worked out.
