# Written by `python -m benchmarks.strength ratings`. A level that is missing is not measured yet.
anchor: released-easy
anchor_rating: 1000
levels:
  eletrika: {}
  gizmos: {}
