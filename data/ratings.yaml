# Written by `python -m benchmarks.strength ratings`. A level that is missing is not measured yet.
anchor: released-easy
anchor_rating: 1000
levels:
  eletrika:
    novice: {rating: 818, games: 800, version: 3}
    easy: {rating: 1034, games: 1200, version: 3}
    casual: {rating: 1285, games: 800, version: 3}
    medium: {rating: 1528, games: 1200, version: 3}
    sharp: {rating: 1968, games: 800, version: 3}
    strong: {rating: 2340, games: 500, version: 3}
    hard: {rating: 2894, games: 100, version: 3}
  gizmos:
    novice: {rating: 805, games: 800, version: 3}
    easy: {rating: 1030, games: 1200, version: 3}
    casual: {rating: 1234, games: 800, version: 3}
    medium: {rating: 1427, games: 800, version: 3}
    sharp: {rating: 1565, games: 800, version: 3}
    strong: {rating: 1680, games: 500, version: 3}
    hard: {rating: 1918, games: 100, version: 3}
