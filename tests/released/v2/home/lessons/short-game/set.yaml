game: gizmos
name: The first course
ending: {gizmos: 9}
