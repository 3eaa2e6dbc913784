format: 1
about: Atkinson Hyperlegible, at 14 pt or more on sheets, with tarot-sized cards
card_size: tarot
card_text: 14
fonts:
  display: Atkinson Hyperlegible
  text: Atkinson Hyperlegible
  typed: Atkinson Hyperlegible
colours:
  ink: "#000000"
  accent: "#5e1216"
  rule: "#8c837d"
