# Written by `python -m benchmarks.strength ratings`. A level that is missing is not measured yet.
anchor: released-easy
anchor_rating: 1000
levels:
  eletrika:
    novice: {rating: 860, games: 800, version: 4}
    easy: {rating: 1043, games: 1200, version: 4}
    casual: {rating: 1320, games: 800, version: 4}
    medium: {rating: 1592, games: 1200, version: 4}
    sharp: {rating: 2025, games: 800, version: 3}
    strong: {rating: 2398, games: 500, version: 3}
    hard: {rating: 2952, games: 300, version: 3}
    expert: {rating: 3306, games: 200, version: 4}
  gizmos:
    novice: {rating: 805, games: 800, version: 3}
    easy: {rating: 1030, games: 1200, version: 3}
    casual: {rating: 1234, games: 800, version: 3}
    medium: {rating: 1427, games: 1200, version: 3}
    sharp: {rating: 1565, games: 800, version: 3}
    strong: {rating: 1680, games: 500, version: 3}
    hard: {rating: 1918, games: 300, version: 3}
    expert: {rating: 2002, games: 200, version: 5}
