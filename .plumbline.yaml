# Settings for plumbline; spec/manual explains each.
format: 1
