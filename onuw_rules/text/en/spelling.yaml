# A word that is none of the known ones. `what` is the sort of word, such as role or key.
spelling.did-you-mean: Unknown {what} {word:quoted}. Did you mean {near:quoted}?
spelling.none-known: Unknown {what} {word:quoted}. There are none here; remove it.
spelling.few-known: Unknown {what} {word:quoted}. Use {known}.
spelling.many-known: Unknown {what} {word:quoted}. Use one of {number}, such as {some}.

# A name that several ids share.
spelling.ambiguous: "{word:quoted} could mean {ids}. Write one of those."
spelling.unknown-language: Unknown language {word:quoted}. Use {known}.
