format: 1
title: Clues
size: poker
cards:
  - {title: The Ledger, text: "Three pages are **missing**.", back: Clue, copies: 2}
