# The starting landscapes, by the names of their files in data/maps/landscapes.
delta:
  name: Delta do Rio
  about: O rio contorna uma ilha florida e segue por três braços.
groves:
  name: Três Bosques
  about: Um bosque de cada cor, com a Nascente na clareira entre eles.
lake:
  name: Grande Lago
  about: Muita água no centro, com bosques ao longo das margens.
