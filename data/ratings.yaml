# Written by `python -m benchmarks.strength ratings`. A level that is missing is not measured yet.
anchor: released-easy
anchor_rating: 1000
levels:
  eletrika:
    novice: {rating: 840, games: 800, version: 2}
    easy: {rating: 1076, games: 1200, version: 2}
    casual: {rating: 1323, games: 800, version: 2}
    medium: {rating: 1531, games: 800, version: 2}
    sharp: {rating: 1984, games: 800, version: 2}
    strong: {rating: 2373, games: 500, version: 2}
    hard: {rating: 3295, games: 100, version: 2}
  gizmos:
    novice: {rating: 805, games: 800, version: 3}
    easy: {rating: 1030, games: 1200, version: 3}
    casual: {rating: 1234, games: 800, version: 3}
    medium: {rating: 1427, games: 800, version: 3}
    sharp: {rating: 1565, games: 800, version: 3}
    strong: {rating: 1680, games: 500, version: 3}
    hard: {rating: 1918, games: 100, version: 3}
