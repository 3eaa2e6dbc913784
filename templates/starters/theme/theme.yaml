# A theme for sheetforge. Try it with:  sheetforge party --theme THIS_FOLDER --pdf out.pdf
# It holds only what it changes, so delete whatever you do not need.
format: 1
about: Midnight blue, for our convention
extends: default            # or ink-saver, or large-print

colours:                    # quote them: in YAML a # starts a comment
  accent: "#1c3557"         # frames, headings and labels
  tint: "#eef2f7"           # panels
  rule: "#a3adba"           # lines to write on
  # ink: "#1c1917"          # text

# logo: logo.png            # in this folder; takes the eye's place at the head of every page

# fonts:                    # a built-in family, or TrueType files in this folder
#   display: Spectral       # headings and labels
#   text: {regular: Body.ttf, bold: Body-Bold.ttf, italic: Body-Italic.ttf}
#   typed: Typewriter.ttf   # names, numbers and stories

# pages.css and cards.css, beside this file, restyle sheets and cards. A template here, such as
# sheets/back.html, replaces the built-in one of that name.
