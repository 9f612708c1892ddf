# What each record must replay to. Never change these files or these numbers.
eletrika-mid-turn: {actions: 26, round: 5, to_play: 0, scores: [0, 0], winners: [], choices: 1}
eletrika-finished: {actions: 162, round: 27, to_play: 1, scores: [15, 18], winners: [1], choices: 0}
eletrika-custom: {actions: 203, round: 32, to_play: 1, scores: [18, 27], winners: [1], choices: 0}
gizmos-mid-turn: {actions: 25, round: 6, to_play: 1, scores: [3, 2], winners: [], choices: 1}
gizmos-mid-research: {actions: 57, round: 13, to_play: 0, scores: [7, 6], winners: [], choices: 6}
gizmos-finished: {actions: 146, round: 21, to_play: 1, scores: [29, 16], winners: [0], choices: 0}
gizmos-custom: {actions: 103, round: 17, to_play: 1, scores: [17, 16], winners: [0], choices: 0}
