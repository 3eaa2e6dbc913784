format: 1
about: Harbor Con, in sea green
colours:
  accent: "#17504c"
  tint: "#ecf3f1"
  rule: "#9fb3af"
logo: lighthouse.svg
