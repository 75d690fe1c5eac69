# How the `next` item of a series joins all that came `first`. The form `last` is for the last one.
series.and: "{first}, {next:*}"
series.and/last: "{first} and {next:*}"
series.or: "{first}, {next:*}"
series.or/last: "{first} or {next:*}"
series.commas: "{first}, {next:*}"
series.semicolons: "{first}; {next:*}"
series.to: "{first} to {next:*}"
series.then: "{first}, then {next:*}"
series.nor: "{first}, nor {next:*}"
series.comma-or: "{first}, or {next:*}"
series.semicolon-or: "{first}; or {next:*}"
series.each-and: "{first} and {next:*}"
series.comma-and: "{first}, and {next:*}"
series.dots: "{first} · {next:*}"
# Whole sentences.
series.spaces: "{first} {next:*}"
# The words of one choice.
series.words: "{first} {next:*}"
# Digits, three at a time.
series.thousands: "{first},{next:*}"

# English only.
series.lines: "{first}\n{next:*}"
