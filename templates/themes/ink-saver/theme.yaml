format: 1
about: Black line only, with no tints or solid areas
plain: true
fonts:
  text: Spectral Fine
colours:
  ink: "#000000"
  accent: "#000000"
  rule: "#999999"
  tint: "#ffffff"
  solid: "#ffffff"
  on_solid: "#000000"
  red: "#000000"
  blue: "#000000"
  green: "#000000"
  gold: "#000000"
  black: "#000000"
