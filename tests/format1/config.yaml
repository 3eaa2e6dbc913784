format: 1
paper: a4
theme: theme
offset: 1.5,-2
