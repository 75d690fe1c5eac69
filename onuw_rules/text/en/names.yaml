# Names that no game can have.
names.not-text: The name {name:quoted} is not text. Choose another.
names.empty: The name {name:quoted} is empty. Choose another.
names.control-character: The name {name:quoted} holds a control character. Choose another.
names.seated: The name {name:quoted} is seated already, as {earlier:quoted}. Choose another.
names.reads-as-choice: >-
  The name {name:quoted} would read as the choice {choice:quoted}. Choose another.

# Names that people cannot tell apart. `called` is Unicode's name for a character.
names.invisible: The name {name:quoted} cannot be seen. Choose another.
names.alike: The name {name:quoted} looks the same as {earlier:quoted}. Choose another.
names.alike-but-for: >-
  The name {name:quoted} looks the same as {earlier:quoted}: one has {code}, {called}. Choose
  another.
names.unnamed-character: unnamed
