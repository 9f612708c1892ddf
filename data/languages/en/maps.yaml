# The starting landscapes, by the names of their files in data/maps/landscapes.
delta:
  name: River Delta
  about: The river parts around an island in bloom, and runs on by three arms.
groves:
  name: Three Groves
  about: A wood of each colour, with the Source in the clearing between them.
lake:
  name: Great Lake
  about: Wide water in the middle, with woods along its shores.
