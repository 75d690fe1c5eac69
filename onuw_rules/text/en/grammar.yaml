# What the language calls itself.
grammar.language: English
# Makes a sentence of words that have no full stop of their own.
grammar.sentence: "{words}."
# What somebody typed, or is to type.
grammar.quoted: "'{words}'"
# Every name and word in a sentence goes through this, in the forms that are asked for. Its traits
# count as forms here: its gender, its kind (role, team, token, family, situation or word), `proper`
# if it takes no article, and `formless` if it has no plural.
grammar.noun: "{name}"
grammar.noun/a: a {name}
grammar.noun/the: the {name}
grammar.noun/plural: "{name}s"
grammar.noun/team: the {name} team
grammar.noun/covered: under the {name}
# Every text of a rule file goes through this, and so does a name or a word that is used as a label.
grammar.text: "{words}"
# Every number that is asked for in some form goes through this, such as `words`, `ordinal` or
# `thousands`. A label such as `number=2` picks out one number.
grammar.number: "{number}"
grammar.number/thousands: "{groups}"
# Words that your messages share, such as articles. Each line begins with the name of its term.
grammar.terms: "[none] English has none."
