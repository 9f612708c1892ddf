"""The colours that belong to Gizmos."""

from sprites.paint.vector import ENAMEL, Material

ANY = "any"
BLIND = "blind"  # a sphere that is still in the dispenser

ENERGY = {
    "heat": Material("#ff9a72", "#dd3f2b", "#78150f"),
    "electric": Material("#fff08e", "#f6b916", "#9c5f05"),
    "atomic": Material("#8fdcff", "#2386d8", "#0d3a78"),
    "battery": Material("#8f8da3", "#3b3948", "#121018"),
    ANY: Material("#eec4f0", "#9c4ea4", "#50205c"),
    BLIND: Material("#ffffff", "#cfe3df", "#5d8581"),
}
LEVEL = {
    0: ENAMEL,
    1: ENAMEL,
    2: Material("#b58ac0", "#6a3f78", "#321a3c"),
    3: Material("#c9706a", "#7f2b33", "#3d1018"),
}

SPARK = "#8ff7ea"
SPARK_GLOW = "#22c8ff"
SIGNAL_RED = "#d22c1c"
