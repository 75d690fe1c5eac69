# English only.
arguments.too-large: "{argument:quoted} is too large. Give a smaller number."
arguments.wrong: "'{argument}' must be {wanted}."
arguments.wrong-type: "{argument:quoted} must be {wanted}, not {found}."

# What may be `wanted`.
arguments.a-list-of-strings: a list of strings
arguments.a-dict: a dict
arguments.keyed-by-strings: keyed by strings
arguments.a-whole-number: a whole number
arguments.a-function-of-a-number: a function of one number
arguments.a-number: a number
arguments.bad-seconds: "{argument:quoted} is no usable time. Give a number of seconds, from {least}."
